//! The list of games under way.

mod dialog;
mod item;
mod picture;

pub use dialog::GamesDialog;
