//! The expert and its opponents, behind one trait.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
};

use engine::{
    Engine,
    coach::{self, Job, Request, Response},
};
use rules::{Round, Square, Strength};

pub trait Contestant {
    /// A move in Ultimate, and the simulations that it took.
    fn choose(&mut self, round: &Round, milliseconds: u32) -> (Square, u64);
}

impl Contestant for Engine {
    fn choose(&mut self, round: &Round, milliseconds: u32) -> (Square, u64) {
        self.best(round, milliseconds.into()).expect("the round is undecided")
    }
}

/// The page's computer, with a new seed for every move.
pub struct Computer {
    pub engine: Engine,
    seed: u64,
}

impl Computer {
    pub fn new(engine: Engine) -> Self {
        Self { engine, seed: 0 }
    }

    pub fn choose(&mut self, strength: Strength, round: &Round) -> Square {
        self.seed += 1;
        match coach::respond(&mut self.engine, &Request::new(Job::Move(strength), round, self.seed)) {
            Some(Response::Move { square, .. }) => square,
            other => panic!("no move: {other:?}"),
        }
    }
}

/// A program that answers `best ultimate <milliseconds> [moves…]` as the `engine` example does.
pub struct Program(Child);

impl Program {
    pub fn start(command: &mut Command) -> Self {
        Self(command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("the opponent starts"))
    }

    fn ask(&mut self, question: &str) -> Option<(Square, u64)> {
        self.0.stdin.as_mut()?.write_all(question.as_bytes()).ok()?;
        let answer = BufReader::new(self.0.stdout.as_mut()?).lines().next()?.ok()?;
        let (square, simulations) = answer.split_once(' ')?;
        Some((square.parse::<u8>().ok()?.try_into().ok()?, simulations.parse().ok()?))
    }
}

impl Contestant for Program {
    fn choose(&mut self, round: &Round, milliseconds: u32) -> (Square, u64) {
        let moves: Vec<String> = round.moves().iter().map(Square::to_string).collect();
        self.ask(&format!("best ultimate {milliseconds} {}\n", moves.join(" ")))
            .expect("the opponent answers")
    }
}
