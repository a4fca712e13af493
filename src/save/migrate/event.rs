//! Format 2's cup.
//!
//! SEAM for events: `game` is the table's tournament as a plain game, under the id that it will have. Give it
//! its mode, and store its event. `backup` in `mod.rs` has still to do the same for an old backup.

use super::formats::Cup;
use crate::{games::Game, save::Transaction};

pub fn store(_tx: &mut Transaction, _cup: &Cup, _game: &mut Game) -> Option<()> {
    None
}
