//! Games in pairs: each start is played from both sides, so that its luck cancels out.

use engine::lab::Rng;
use rules::{Outcome, Round, Rules, Seat, Square};

use crate::score::{GamePair, GameResult};

const OPENING_PLIES: usize = 4;

/// A round of Ultimate after a few random moves.
pub fn opening(seed: u32) -> Round {
    let mut round = Round::new(Rules::Ultimate, Seat::Bee);
    let mut rng = Rng::new(seed.into());
    for _ in 0..OPENING_PLIES {
        let moves: Vec<Square> = round.legal().collect();
        round.play(rng.pick(&moves).expect("a move")).expect("a legal move");
    }
    round
}

/// The first side's results. `choose` is told whether it is that side's turn.
pub fn play_pair(start: &Round, mut choose: impl FnMut(bool, &Round) -> Square) -> GamePair {
    Seat::ALL.map(|seat| {
        let mut round = start.clone();
        loop {
            match round.outcome() {
                None => round.play(choose(round.position().turn() == seat, &round)).expect("a legal move"),
                Some(Outcome::Win(winner)) if winner == seat => return GameResult::Won,
                Some(Outcome::Win(_)) => return GameResult::Lost,
                Some(Outcome::Draw) => return GameResult::Drawn,
            }
        }
    })
}
