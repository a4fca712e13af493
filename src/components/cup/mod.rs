//! The knockout cup: its names, its desk, its bracket and its winner.

mod bracket_dialog;
mod desk;
mod entrants;
mod tie_card;
mod triumph;
mod trophy;
mod walkover;

pub use bracket_dialog::BracketDialog;
pub use desk::CupDesk;
pub use entrants::Entrants;

pub use crate::page::cup::entrants::refusal as entrants_error;
