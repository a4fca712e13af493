//! The coach: it gives hints, reviews rounds and sets puzzles, from what the engine finds.

mod analysis;
mod explain;
mod hint;
mod puzzle;
mod reasons;
mod review;
mod tactics;

pub use analysis::{AnalysisRequest, Appraisal, Finding};
pub use hint::{Hint, Why};
pub use puzzle::{Puzzle, Retort};
pub use review::{Conclusion, Mistake, Report, Reviewer};
pub use tactics::threat;
