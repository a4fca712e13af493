//! The coach: it gives hints, reviews rounds and sets puzzles, from what the engine finds.
//!
//! Whatever searches takes an [`Engine`](crate::Engine), and runs in the worker. The
//! page holds a [`Review`], sends each [`AnalysisRequest`] that it asks for, and hands back the [`Finding`].

mod analysis_request;
mod appraisal;
mod explain;
mod harm;
mod hint;
mod link;
mod positional;
mod prover;
mod puzzle;
mod request;
mod review;
mod study;
mod tactics;

pub use analysis_request::{AnalysisRequest, Finding, analyse};
pub use appraisal::{Appraisal, CLOSE_LOOK, FIRST_LOOK, study};
pub use explain::hint;
pub use harm::{Consequence, Harm};
pub use hint::{Hint, Why};
pub use link::{LINK_MOVE_LIMIT, LinkError, read_round_link, round_link};
pub use puzzle::{Difficulty, Escape, Origin, Puzzle, Retort, weekday};
use request::Transcript;
pub use request::{Job, Request, RequestKind, Response, respond};
pub use review::{Conclusion, Grade, GradedMove, Review};
pub use study::Study;
pub use tactics::threat;
