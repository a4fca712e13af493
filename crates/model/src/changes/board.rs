//! Changing the tournament on the board.

use super::{ChangeError, require};
use crate::{games::Game, save::Transaction, tournament::Tournament};

pub(super) fn edit(
    tx: &mut Transaction,
    change: &dyn Fn(&mut Tournament) -> Result<(), ChangeError>,
) -> Result<(), ChangeError> {
    let mut tournament = tx.data().game.tournament.clone();
    change(&mut tournament)?;
    if !tournament.is_within_limits() {
        return Err(ChangeError::TooLong);
    }
    let before = &tx.data().game;
    require(!before.mode.is_between_matches())?;
    let mut game = Game { tournament, mode: before.mode.clone(), ..**before };
    game.touch(tx.platform.now());
    tx.save_game(game);
    Ok(())
}

pub(super) fn undo(tx: &mut Transaction) -> Result<(), ChangeError> {
    let plies = tx.data().game.undo_point().ok_or(ChangeError::NotNow)?;
    edit(tx, &|tournament| {
        tournament.round = tournament.round.rewound(plies);
        Ok(())
    })
}

pub(super) fn take_back_resignation(tx: &mut Transaction) -> Result<(), ChangeError> {
    require(tx.data().game.latest_resignation().is_some())?;
    let result = tx.data().game.result();
    edit(tx, &|tournament| tournament.take_back_resignation().map_err(|_| ChangeError::NotNow))?;
    if let Some(result) = result {
        tx.withdraw(result.id);
    }
    Ok(())
}
