//! Each level or strength against one below, from the empty board.

use engine::Engine;
use rules::{Level, Round, Rules, Seat, Strength};

use crate::{
    clock::{clock, hurried_clock},
    contest::play_pair,
    players::Computer,
    score::Score,
};

pub fn levels(games: u32) {
    let mut computer = Computer::new(Engine::new(hurried_clock, 1));
    for rules in Rules::ALL {
        for pair in Level::LADDER.windows(2) {
            let score = play(&mut computer, rules, [pair[0].strength(), pair[1].strength()], games);
            println!("{rules:?}, {:?} against {:?}: {score}", pair[1], pair[0]);
        }
    }
}

/// The expert has its full time here, and so the last step gets a tenth of the games in Ultimate.
pub fn strengths(games: u32) {
    let mut computer = Computer::new(Engine::new(clock, 1));
    for rules in Rules::ALL {
        for lower in (0..100).step_by(10) {
            let games = if rules == Rules::Ultimate && lower == 90 { games / 10 } else { games };
            let score = play(&mut computer, rules, [lower, lower + 10].map(Strength::new), games);
            println!("{rules:?}, {} against {lower}: {score}", lower + 10);
        }
    }
}

/// The stronger side's score.
pub fn play(computer: &mut Computer, rules: Rules, [weaker, stronger]: [Strength; 2], games: u32) -> Score {
    let mut choose =
        |is_stronger, round: &Round| computer.choose(if is_stronger { stronger } else { weaker }, round);
    let start = Round::new(rules, Seat::Bee);
    (0..games.div_ceil(2)).map(|_| play_pair(&start, &mut choose)).collect()
}
