//! The reducer and the views, with no browser.

mod catalogue;
mod links;
mod messages;
mod new_game;
mod play;
mod record;
mod speech;
pub mod tab;
mod welcome;
