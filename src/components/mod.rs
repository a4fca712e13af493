//! The view: props in, callbacks out, one component to a file.

mod alert;
mod app;
mod board;
mod board_square;
mod button;
mod celebration;
mod coach;
mod control_button;
mod cup;
mod desk;
mod dialogs;
mod friend;
mod glyph;
mod hooks;
mod late;
mod name;
mod name_form;
mod notices;
mod player_panel;
mod record;
mod scores;
mod small_board;
mod table_desk;
mod text;
mod token;
mod toolbar;
mod turn_header;

pub use app::{App, AppProps};
pub use late::{LateView, late_view};
