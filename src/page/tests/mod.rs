//! The reducer and the views, with no browser.

mod catalogue;
mod links;
mod new_game;
mod play;
mod sentences;
pub mod tab;
