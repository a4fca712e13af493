//! Format 2's game with a friend.
//!
//! SEAM for remote play: `game` is the table's tournament as a plain game. Give it its mode, and any other id.

use super::formats::Table;
use crate::{games::Game, save::Transaction};

pub fn convert(_tx: &mut Transaction, _table: &Table, _game: &mut Game) -> Option<()> {
    None
}
