mod analysis;
mod best_moves;
mod broken_link;
mod chart;
mod move_button;
mod move_list;
mod round_picker;
mod screen;

pub use self::screen::ReviewScreen;
