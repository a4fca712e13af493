//! What the player sees: props in, intents out.

mod app;
mod board;
mod button;
mod celebration;
mod desk;
mod dialogs;
mod keys;
mod notices;
mod parts;
mod player_panel;
mod scene;
mod toolbar;
mod turn_header;
mod words;

pub use app::{App, AppProps};
