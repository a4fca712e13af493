//! Changing the tournament on the board.

use super::{ChangeError, require};
use crate::{
    games::Game,
    record::TournamentResult,
    save::Transaction,
    tournament::{Moves, Tournament},
};

pub(super) fn edit(
    tx: &mut Transaction,
    change: impl FnOnce(&mut Tournament) -> Result<(), ChangeError>,
) -> Result<(), ChangeError> {
    let mut tournament = tx.data().game.tournament.clone();
    change(&mut tournament)?;
    replace(tx, tournament)
}

pub(super) fn replace(tx: &mut Transaction, tournament: Tournament) -> Result<(), ChangeError> {
    if !tournament.is_within_limits() {
        return Err(ChangeError::TooLong);
    }
    let before = &tx.data().game;
    let mut game = Game { tournament, mode: before.mode.clone(), ..**before };
    game.touch(tx.platform.now());
    tx.save_game(game);
    Ok(())
}

/// With a friend it takes their consent, which is the protocol's business.
pub(super) fn undo(tx: &mut Transaction) -> Result<(), ChangeError> {
    let game = &tx.data().game;
    let plies = game.undo_point().filter(|_| !game.mode.is_friend()).ok_or(ChangeError::NotNow)?;
    edit(tx, |tournament| {
        tournament.round = tournament.round.rewound(plies);
        Ok(())
    })
}

pub(super) fn take_back_resignation(tx: &mut Transaction) -> Result<(), ChangeError> {
    require(tx.data().game.latest_resignation().is_some())?;
    let result = tx.data().game.result();
    edit(tx, |tournament| tournament.take_back_resignation().ok_or(ChangeError::NotNow))?;
    if let Some(result) = result {
        tx.delete::<TournamentResult>(result.id);
        tx.delete::<Moves>(result.id);
    }
    Ok(())
}
