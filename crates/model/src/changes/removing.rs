//! Ending a game, removing results, and bringing either back. None of it deletes anything.

use super::{ChangeError, Setup, board, require, start};
use crate::{
    facts::{Clear, Fact, Hidden, Statement},
    games::Mode,
    id::Id,
    record::Removed,
    save::Transaction,
    sorting::CompactSort,
};

pub(super) fn end_game(tx: &mut Transaction, id: Id) -> Result<(), ChangeError> {
    require(tx.data().unfinished_games().contains(&id) && !tx.data().is_ended(id))?;
    if id == tx.data().game.id {
        let next = match &tx.data().game.mode {
            mode @ (Mode::Together(_) | Mode::Computer { .. }) => mode.clone(),
            Mode::Friend(_) | Mode::Event(_) => Mode::Together(start::pair(tx, &Setup::of(tx.data()))?),
        };
        board::prepare_blank(tx, &next);
    }
    tx.state(Statement::Ended(id, Hidden::Since(tx.platform.now())));
    Ok(())
}

pub(super) fn remove_result(tx: &mut Transaction, id: Id) -> Result<(), ChangeError> {
    let record = &tx.data().record;
    require(record.result(id).is_some() && !record.is_removed(id))?;
    tx.state(Statement::Removed(id, Hidden::Since(tx.platform.now())));
    Ok(())
}

pub(super) fn clear_record(tx: &mut Transaction) -> Result<(), ChangeError> {
    let data = tx.data();
    let mut ids = Vec::from_iter(data.record.results().map(|result| result.id));
    ids.extend(data.record.trophies().map(|trophy| trophy.id));
    ids.extend(data.finished_events().iter().map(|copy| copy.first_id));
    ids.compact_sort();
    ids.dedup();
    require(!ids.is_empty())?;
    tx.state(Statement::Clear(Clear { id: Id::new(tx.platform), at: tx.platform.now(), ids }));
    Ok(())
}

/// An ended game returns to the board if nothing is being played there, and otherwise to the list.
pub(super) fn bring_back(tx: &mut Transaction, id: Id) -> Result<(), ChangeError> {
    let before = tx.data().clone();
    let removal =
        before.record.removals().iter().find(|removal| removal.id == id).ok_or(ChangeError::NotNow)?;
    let says = match removal.of {
        Removed::Game => Statement::Ended(id, Hidden::No),
        Removed::Result => Statement::Removed(id, Hidden::No),
        Removed::Record => Statement::Clear(Clear { id, at: removal.at, ids: Vec::new() }),
    };
    tx.amend(Fact { stamp: before.facts.next_stamp(tx.platform.now()), says });
    if removal.of == Removed::Game
        && before.game.is_free()
        && tx.data().game.id != id
        && let Some(game) = tx.data().find_game(id)
    {
        board::show(tx, &game);
    }
    Ok(())
}
