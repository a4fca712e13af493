//! The screens that borrow the board: the analysis board, the puzzles and the guided game.

mod analysis;
mod best_moves;
mod broken_link;
mod chart;
mod hooks;
mod lesson;
mod move_button;
mod move_list;
mod puzzle;
mod review;
mod round_picker;
mod screen;
mod trail;
mod week_card;

pub use lesson::LessonScreen;
pub use puzzle::PuzzleScreen;
pub use review::ReviewScreen;
