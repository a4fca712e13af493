//! The knockout cup: its names, its bar, its bracket and its winner.

mod actions;
mod bracket_dialog;
mod entrants;
mod tie_card;
mod triumph;
mod trophy;
mod walkover;

pub use actions::CupActions;
pub use bracket_dialog::BracketDialog;
pub use entrants::Entrants;

pub use crate::page::cup::entrants::refusal as entrants_error;
