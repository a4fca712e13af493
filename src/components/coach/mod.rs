//! The screens that borrow the board: review, the daily puzzle and the guided game.

mod chart;
mod hooks;
mod lesson;
mod puzzle;
mod review;
mod round_picker;
mod screen;
mod trail;
mod week;

pub use lesson::LessonScreen;
pub use puzzle::PuzzleScreen;
pub use review::ReviewScreen;
