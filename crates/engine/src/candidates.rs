//! What the engine makes of every move of a position. The coach builds on this.

use rules::Square;

use super::Evaluation;

/// A legal move, as the engine judges it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CandidateMove {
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
