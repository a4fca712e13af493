//! Players of a fixed strength against `Match me`.

use engine::Engine;
use rules::{Outcome, Rating, Round, RoundResult, Rules, Seat, Strength};

use crate::{clock::hurried_clock, players::Computer};

/// Each player starts as a newcomer, and plays so many rounds. Those before the tenth are not counted.
const ROUNDS: usize = 29;
const SETTLING: usize = 9;

pub fn run(players: u32) {
    let mut computer = Computer::new(Engine::new(hurried_clock, 1));
    for rules in Rules::ALL {
        for strength in [5, 20, 40, 60, 80].map(Strength::new) {
            let shares = Vec::from_iter((0..players).map(|_| share(&mut computer, rules, strength)));
            let count = f64::from(players);
            let mean = shares.iter().sum::<f64>() / count;
            let margin = 1.96 * shares.iter().map(|share| (share - mean).powi(2)).sum::<f64>().sqrt() / count;
            println!("{rules:?}, {strength:?}: {mean:.0}% ± {margin:.0} of the points");
        }
    }
}

/// One player's share of the points, in per cent.
fn share(computer: &mut Computer, rules: Rules, player: Strength) -> f64 {
    let mut rating = Rating::default();
    let mut points = 0.0;
    for (index, &side) in Seat::ALL.iter().cycle().take(ROUNDS).enumerate() {
        let matched = rating.equal(rules);
        let mut round = Round::new(rules, Seat::Bee);
        while round.outcome().is_none() {
            let strength = if round.position().turn() == side { player } else { matched };
            round.play(computer.choose(strength, &round)).expect("a legal move");
        }
        let (result, scored) = match round.outcome() {
            Some(Outcome::Win(winner)) if winner == side => (RoundResult::Won, 100.0),
            Some(Outcome::Win(_)) => (RoundResult::Lost, 0.0),
            _ => (RoundResult::Drawn, 50.0),
        };
        rating = rating.after(matched, result);
        if index >= SETTLING {
            points += scored;
        }
    }
    points / (ROUNDS - SETTLING) as f64
}
