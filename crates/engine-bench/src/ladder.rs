//! Each level against the one below, from the empty board.

use engine::{
    Engine, coach,
    coach::{Job, Request, Response},
};
use rules::{Level, Round, Rules, Seat};

use crate::{clock::hurried_clock, contest::play_pair, score::Score};

pub fn run(games: u32) {
    let mut engine = Engine::new(hurried_clock, 1);
    let mut seed = 0;
    for rules in Rules::ALL {
        for levels in Level::ALL.windows(2) {
            let mut choose = |is_stronger: bool, round: &Round| {
                seed += 1;
                let level = if is_stronger { levels[1] } else { levels[0] };
                match coach::respond(&mut engine, &Request::new(Job::Move(level), round, seed)) {
                    Some(Response::Move { square, .. }) => square,
                    other => panic!("no move: {other:?}"),
                }
            };
            let start = Round::new(rules, Seat::Bee);
            let score: Score = (0..games.div_ceil(2)).map(|_| play_pair(&start, &mut choose)).collect();
            println!("{rules:?}, {:?} against {:?}: {score}", levels[1], levels[0]);
        }
    }
}
