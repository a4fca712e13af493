//! The computer: it plays at each level, and judges moves for the coach.
//!
//! The page only asks questions, through [`coach`]. So the [`Engine`] is left out
//! of its download, and runs in a worker, which fetches the [`Network`] when a question needs it.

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

pub use evaluation::Evaluation;
pub use network::Network;
pub(crate) use rng::Rng;
use rules::{Round, Square};

use self::{
    candidates::CandidateMove,
    search::{Search, SearchStyle},
    solver::Solver,
};

/// How long the search takes over a move, in milliseconds. An answer is due within 400,
/// which leaves time for tidying a full tree and for the message.
pub const THINKING_TIME: f64 = 350.0;

/// The expert plays to win, and the coach judges both sides alike.
const EXPERT: SearchStyle = SearchStyle::tuned(0.2);
const COACH: SearchStyle = SearchStyle::tuned(0.0);

/// Milliseconds since any fixed time.
pub type Stopwatch = fn() -> f64;

/// Answers questions about rounds, and keeps what it learns for the next.
pub struct Engine {
    clock: Stopwatch,
    rng: Rng,
    solver: Solver,
    /// `None` until it has been given the network.
    search: Option<Search<'static>>,
}

impl Engine {
    /// An engine that searches by this clock, and varies its play by this seed.
    pub fn new(clock: Stopwatch, seed: u64) -> Self {
        let mut engine = Self::without_network(clock, seed);
        engine.set_network(Network::shipped());
        engine
    }

    /// An engine for a program that fetches the weights only when a question needs them. Until then it has no
    /// answer to such a question.
    pub fn without_network(clock: Stopwatch, seed: u64) -> Self {
        Self { clock, rng: Rng::new(seed), solver: Solver::default(), search: None }
    }

    /// Gives it the network to search Ultimate with.
    pub fn set_network(&mut self, network: &'static Network) {
        self.search = Some(Search::new(network, EXPERT));
    }

    /// Whether it can answer every question.
    pub fn has_network(&self) -> bool {
        self.search.is_some()
    }

    /// The expert's move, and the simulations that it took: none where the game
    /// is solved. `None` if the round is over.
    pub fn best(&mut self, round: &Round, milliseconds: f64) -> Option<(Square, u64)> {
        if is_solvable(round) {
            return Some((self.solver.best(round, &mut self.rng)?, 0));
        }
        let clock = self.clock;
        let deadline = clock() + milliseconds;
        let is_forced = round.legal().count() == 1;
        let search = self.search.as_mut()?;
        search.set_style(EXPERT);
        let simulations = search.think(round, |done| is_forced || (done > 1 && clock() >= deadline))?;
        Some((search.best()?, simulations))
    }

    /// Every legal move, the best first, with both sides judged alike. Empty if the round is over.
    ///
    /// A search starts from nothing, so every device gets the same result. Solved rules need no simulations.
    pub(crate) fn candidates(&mut self, round: &Round, simulations: u64) -> Vec<CandidateMove> {
        let (mut moves, best) = if is_solvable(round) {
            let moves = self.solver.moves(round).into_iter();
            (
                moves.map(|(square, evaluation)| CandidateMove { square, evaluation, reply: None }).collect(),
                None,
            )
        } else if self.search_afresh(round, COACH, simulations).is_some()
            && let Some(search) = &self.search
        {
            (search.moves(), search.best())
        } else {
            return Vec::new();
        };
        moves.sort_by_key(|candidate| (Some(candidate.square) != best, -candidate.evaluation.rank()));
        moves
    }

    /// Starts its choices among equal moves afresh.
    pub(crate) fn reseed(&mut self, seed: u64) {
        self.rng = Rng::new(seed);
    }

    /// Returns the simulations that it made, which are fewer if it found a proof.
    fn search_afresh(&mut self, round: &Round, style: SearchStyle, simulations: u64) -> Option<u64> {
        let search = self.search.as_mut()?;
        search.set_style(style.with_stride_within(simulations));
        search.forget();
        search.think(round, |done| done >= simulations)
    }
}

/// Whether all of a round's positions can be listed. If not, it is searched.
pub(crate) fn is_solvable(round: &Round) -> bool {
    round.position().as_ultimate().is_none()
}
