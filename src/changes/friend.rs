//! Playing a friend.
//!
//! SEAM for remote play. `tx.save_game` stores any game, on the board or not, and files the result that it
//! owes after `Game::touch`; `tx.file` enters others. `person_for` seats a guest; `begin` starts a game.

use super::ChangeError;
use crate::{
    games::Mode,
    people::Person,
    rules::{Rules, Seat},
    save::Transaction,
};

/// The mode of a game that `New game` or a set-up link starts against a friend.
pub(super) fn invite(
    _tx: &mut Transaction,
    _person: Person,
    _side: Seat,
    _rules: Rules,
) -> Result<Mode, ChangeError> {
    Err(ChangeError::NotNow)
}
