//! What the engine makes of every move of a position. The coach builds on this.

use super::{COACH, Engine, Evaluation, is_solvable};
use crate::{rules::Square, tournament::Round};

/// A legal move, as the engine judges it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Candidate {
    pub square: Square,
    /// What it is worth to the seat that makes it.
    pub evaluation: Evaluation,
}

/// How long to search. Solved rules need no search.
#[derive(Clone, Copy)]
pub(crate) enum Budget {
    /// By the clock, building on earlier searches.
    Milliseconds(f64),
    /// From nothing, so that every device gets the same result.
    Simulations(u64),
}

impl Engine {
    /// Every legal move, the best first, with both sides judged alike. Empty if the round is over.
    pub(crate) fn candidates(&mut self, round: &Round, budget: Budget) -> Vec<Candidate> {
        let (moves, best) = if is_solvable(round) {
            (self.solver.moves(round), None)
        } else {
            let searched = match budget {
                Budget::Milliseconds(time) => self.think(round, COACH, time),
                Budget::Simulations(simulations) => {
                    self.search.set_style(COACH);
                    self.search.forget();
                    self.search.think(round, |done| done >= simulations)
                }
            };
            let Some(best) = searched.and_then(|_| self.search.best()) else { return Vec::new() };
            (self.search.moves(), Some(best.0))
        };
        let mut candidates: Vec<_> =
            moves.into_iter().map(|(square, evaluation)| Candidate { square, evaluation }).collect();
        candidates.sort_by_key(|candidate| (Some(candidate.square) != best, -candidate.evaluation.rank()));
        candidates
    }
}
