//! The reducer and the views, with no browser.

mod catalogue;
mod cup;
mod links;
mod new_game;
mod play;
mod record;
mod sentences;
pub mod tab;
