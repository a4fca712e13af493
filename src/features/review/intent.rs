//! What can happen to the analysis board.

use engine::coach::{AnalysisRequest, Finding, Request, Response};
use rules::Square;

use crate::table::Intent;

#[derive(Clone, PartialEq)]
pub enum ReviewIntent {
    /// Shows the round after so many of its own moves.
    Go(usize),
    /// One step along the line, if there is one to take.
    Previous,
    Next,
    /// Shows so many moves of the side line.
    GoAside(usize),
    Pick(Square),
    /// Looks for a better move than the one at this ply.
    Try(usize),
    ShowMe,
    PlayOn,
    /// Turns to the round with this index.
    Open(usize),
    Share,
    Copied,
    Retry,
    /// Goes back to the table, and there does this.
    Leave(Option<Intent>),
    /// The engine's answers, or `None` if it failed.
    Found(AnalysisRequest, Option<Finding>),
    Replied(Request, Option<Response>),
    /// The pause before the computer's reply is over.
    PlayReply,
}
