//! What the engine makes of every move of a position. The coach builds on this.

use rules::Square;

use super::Evaluation;

/// A legal move, as the engine judges it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CandidateMove {
    pub square: Square,
    /// What it is worth to the seat that makes it.
    pub evaluation: Evaluation,
    /// The best reply, if one was looked for.
    pub reply: Option<Square>,
}
