//! The computer: it plays at each level, and judges moves for the coach.
//!
//! The page only asks questions, through [`coach`]. So the [`Engine`] and its
//! network are left out of its download, and run in a worker.

#![warn(missing_docs)]

mod candidates;
pub mod coach;
pub(crate) mod endgame;
mod evaluation;
#[doc(hidden)]
pub mod lab;
pub(crate) mod levels;
mod lookahead;
mod network;
mod rng;
mod search;
mod solver;
pub(crate) mod tactics;

pub(crate) use candidates::Budget;
pub use evaluation::Evaluation;
pub(crate) use rng::Rng;
use rules::{Round, Square};

use self::{
    candidates::CandidateMove,
    network::Network,
    search::{Search, SearchStyle},
    solver::Solver,
};

/// How long the search takes over a move or a hint, in milliseconds. An answer is due within 400,
/// which leaves time for tidying a full tree and for the message.
pub const THINKING_TIME: f64 = 350.0;

/// The expert plays to win, and the coach judges both sides alike.
const EXPERT: SearchStyle = SearchStyle::tuned(0.2);
const COACH: SearchStyle = SearchStyle::tuned(0.0);

/// Milliseconds since any fixed time.
pub type Clock = fn() -> f64;

/// Answers questions about rounds, and keeps what it learns for the next.
pub struct Engine {
    clock: Clock,
    rng: Rng,
    solver: Solver,
    search: Search<'static>,
}

impl Engine {
    /// An engine that searches by this clock, and varies its play by this seed.
    pub fn new(clock: Clock, seed: u64) -> Self {
        let search = Search::new(Network::shipped(), EXPERT);
        Self { clock, rng: Rng::new(seed), solver: Solver::default(), search }
    }

    /// The expert's move, and the simulations that it took: none where the game
    /// is solved. `None` if the round is over.
    pub fn best(&mut self, round: &Round, milliseconds: f64) -> Option<(Square, u64)> {
        if is_solvable(round) {
            return Some((self.solver.best(round, &mut self.rng)?, 0));
        }
        let simulations = self.think(round, EXPERT, milliseconds)?;
        let (square, _) = self.search.best()?;
        Some((square, simulations))
    }

    /// Every legal move, the best first, with both sides judged alike. Empty if the round is over.
    pub(crate) fn candidates(&mut self, round: &Round, budget: Budget) -> Vec<CandidateMove> {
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
            if searched.is_none() {
                return Vec::new();
            }
            let Some((best, _)) = self.search.best() else { return Vec::new() };
            (self.search.moves(), Some(best))
        };
        let mut candidates: Vec<_> =
            moves.into_iter().map(|(square, evaluation)| CandidateMove { square, evaluation }).collect();
        candidates.sort_by_key(|candidate| (Some(candidate.square) != best, -candidate.evaluation.rank()));
        candidates
    }

    /// Starts its choices among equal moves afresh.
    pub(crate) fn reseed(&mut self, seed: u64) {
        self.rng = Rng::new(seed);
    }

    fn think(&mut self, round: &Round, style: SearchStyle, milliseconds: f64) -> Option<u64> {
        let clock = self.clock;
        let deadline = clock() + milliseconds;
        // With one legal move there is nothing to choose, though a coach still wants its value.
        let forced = style == EXPERT && round.legal().count() == 1;
        self.search.set_style(style);
        self.search.think(round, |done| forced || (done > 1 && clock() >= deadline))
    }
}

/// Whether all of a round's positions can be listed. If not, it is searched.
pub(crate) fn is_solvable(round: &Round) -> bool {
    round.position().as_ultimate().is_none()
}
