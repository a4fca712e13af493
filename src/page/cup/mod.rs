//! What a cup shows: its list of names, its bracket, and its part of the action bar.

mod bracket;
pub mod entrants;
mod progress;

pub use bracket::{Place, Stage, Tie, stages};
pub use progress::{Progress, bar};
