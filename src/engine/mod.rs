//! The computer: it plays, gives hints and reviews rounds.
//!
//! The page only builds a [`Question`] and reads an [`Answer`], so the rest is
//! left out of its download and runs in a worker.

mod casual;
mod hint;
mod message;
mod playout;
mod review;
mod rng;
mod search;
mod solver;
mod tree;

pub use message::{Advice, Answer, Question, Reason, Review, Slip, Task};

use self::{rng::Rng, search::Search, solver::Solver};
use crate::{Level, Round, Square};

/// How long the search takes over a move or a hint, in milliseconds.
const THINKING_TIME: f64 = 800.0;

/// Milliseconds since any fixed time.
pub type Clock = fn() -> f64;

/// Answers questions about rounds, and keeps what it learns for the next.
pub struct Engine {
    clock: Clock,
    rng: Rng,
    solver: Solver,
    search: Search,
}

impl Engine {
    /// An engine that searches by this clock, and varies its play by this seed.
    pub fn new(clock: Clock, seed: u64) -> Self {
        Self { clock, rng: Rng::new(seed), solver: Solver::default(), search: Search::default() }
    }

    /// The expert's move, and the simulations that it took: none where the game
    /// is solved. `None` if the round is over.
    pub fn best(&mut self, round: &Round, milliseconds: f64) -> Option<(Square, u64)> {
        if round.outcome().is_some() {
            return None;
        }
        if is_solvable(round) {
            return Some((self.solver.best(round, &mut self.rng)?, 0));
        }
        let simulations = self.search.think(round, milliseconds, self.clock, &mut self.rng)?;
        Some((self.search.best()?, simulations))
    }

    /// `None` if the question has no answer, such as a move in a finished round.
    pub fn answer(&mut self, question: &Question) -> Option<Answer> {
        let round = question.round()?;
        self.rng = Rng::new(question.seed);
        let (square, simulations) = match question.task {
            Task::Move(Level::Easy) => (casual::easy(&round, &mut self.rng)?, 0),
            Task::Move(Level::Medium) => (casual::medium(&round, &mut self.rng)?, 0),
            Task::Move(Level::Expert) => self.best(&round, THINKING_TIME)?,
            Task::Hint => return self.advise(&round, THINKING_TIME).map(Answer::Hint),
            Task::Review => return self.review(&round).map(Answer::Review),
        };
        Some(Answer::Move { square, simulations })
    }
}

/// Whether all of a round's positions can be listed. If not, it is searched.
fn is_solvable(round: &Round) -> bool {
    round.position().as_ultimate().is_none()
}
