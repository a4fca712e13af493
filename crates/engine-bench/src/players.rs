//! The expert and its opponents, behind one trait.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
    sync::LazyLock,
    time::Instant,
};

use bee_and_sunflower::{engine::Engine, rules::Square, tournament::Round};
use board_game::{
    ai::mcts::mcts_build_tree,
    board::Board,
    games::sttt::{Coord, STTTBoard},
};
use rand::{SeedableRng, rngs::SmallRng};

pub trait Player {
    /// A move in Ultimate, and the simulations that it took.
    fn choose(&mut self, round: &Round, milliseconds: u32) -> (Square, u64);
}

pub fn clock() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64() * 1000.0
}

/// Runs 40 times too fast, which cuts the page's thinking time to 20 ms.
pub fn hurried_clock() -> f64 {
    clock() * 40.0
}

impl Player for Engine {
    fn choose(&mut self, round: &Round, milliseconds: u32) -> (Square, u64) {
        self.best(round, milliseconds.into()).expect("the round is undecided")
    }
}

/// It takes a count and not a time, so each count comes from the speed of its last search.
pub struct BoardGame {
    rng: SmallRng,
    per_millisecond: f64,
}

impl BoardGame {
    pub fn new() -> Self {
        Self { rng: SmallRng::seed_from_u64(1), per_millisecond: 350.0 }
    }
}

impl Player for BoardGame {
    fn choose(&mut self, round: &Round, milliseconds: u32) -> (Square, u64) {
        let mut board = STTTBoard::default();
        for number in round.moves().iter().map(|&square| u8::from(square)) {
            board.play(Coord::from_oo(number / 10 - 1, number % 10 - 1)).expect("the rules agree");
        }
        let (start, count) = (clock(), (self.per_millisecond * f64::from(milliseconds)) as u64);
        let tree = mcts_build_tree(&board, count.max(100), 2f32.sqrt(), &mut self.rng);
        // A search that proves its result stops early, and says little about speed.
        if tree[0].solution().is_none() {
            self.per_millisecond = tree[0].visits as f64 / (clock() - start);
        }
        let best = tree.best_move();
        (Square::try_from(best.om() * 10 + best.os() + 11).expect("a square"), tree[0].visits as u64)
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

impl Player for Program {
    fn choose(&mut self, round: &Round, milliseconds: u32) -> (Square, u64) {
        let moves: Vec<String> = round.moves().iter().map(Square::to_string).collect();
        self.ask(&format!("best ultimate {milliseconds} {}\n", moves.join(" ")))
            .expect("the opponent answers")
    }
}
