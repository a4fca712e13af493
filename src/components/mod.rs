//! The view: props in, callbacks out, one component to a file.

mod action_bar;
mod alert;
mod app;
mod board;
mod board_square;
mod button;
mod celebration;
mod champion;
mod coach;
mod control_button;
mod dialogs;
mod event;
mod friend;
mod game_actions;
mod games;
mod glyph;
mod hooks;
mod lazy;
mod name;
mod name_form;
mod notices;
mod player_panel;
mod record;
mod scores;
mod small_board;
mod text;
mod token;
mod toolbar;
mod trophy;
mod turn_header;

pub use app::{App, AppProps};
pub use lazy::{LazyView, lazy_view};
