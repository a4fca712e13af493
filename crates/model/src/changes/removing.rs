//! Ending a game, removing results, bringing either back, and erasing them in the end.

use std::collections::HashSet;

use super::{ChangeError, Setup, event::LastEntrants, naming::edit_profile, require, start};
use crate::{
    games::{Game, Mode},
    id::Id,
    people::{Person, Profile},
    record::{Removal, Removed, TournamentResult, Trophy},
    save::{Key, Kind, ONLY, Transaction},
    tournament::Tournament,
};

pub(super) fn end_game(tx: &mut Transaction, id: Id) -> Result<(), ChangeError> {
    let game: Game = tx.read(id).ok_or(ChangeError::NotNow)?;
    require(game.is_under_way() && !tx.data().record.is_ended(id))?;
    if id == tx.data().game.id {
        let next = Tournament::new(game.tournament.rules(), game.next_opener());
        let mode = if game.mode.is_plain() {
            game.mode
        } else {
            Mode::Together(start::pair(tx, &Setup::of(tx.data()))?)
        };
        tx.switch_to(Game::new(mode, next, tx.platform));
    }
    tx.remove(Removed::Game, vec![id]);
    Ok(())
}

/// An ended game returns to the board if nothing is being played there, and otherwise to the list.
/// A league that is over has no place in the list, and always takes the board.
pub(super) fn bring_back(tx: &mut Transaction, id: Id) -> Result<(), ChangeError> {
    let data = tx.data().clone();
    let removal =
        data.record.removals().iter().find(|removal| removal.id == id).ok_or(ChangeError::NotNow)?;
    tx.erase::<Removal>(id);
    let is_board_free = data.game.is_untouched() && !data.game.is_under_way();
    if removal.of == Removed::Game
        && let Some(game) = removal.ids.first().and_then(|&id| tx.read::<Game>(id))
        && (is_board_free || !game.is_under_way())
    {
        tx.switch_to(game);
    }
    Ok(())
}

/// Erases what some removals hold, and then everyone whom nothing mentions any more.
pub(super) fn erase(tx: &mut Transaction, is_due: impl Fn(&Removal) -> bool) {
    let record = tx.data().record.clone();
    let mut cleared = HashSet::new();
    for removal in record.removals().iter().filter(|removal| is_due(removal)) {
        for &id in &removal.ids {
            if removal.of != Removed::Game {
                let players = record
                    .result(id)
                    .filter(|_| removal.of == Removed::Record)
                    .map(|result| record.players(result).0);
                cleared.extend(players.into_iter().flatten().filter_map(|player| player.person()));
                tx.erase::<TournamentResult>(id);
                tx.erase::<Trophy>(id);
                tx.erase_key(Key(Kind::Moves, id));
            } else if id != tx.data().game.id {
                tx.erase::<Game>(id);
                tx.erase_key(Key(Kind::Event, id));
            }
        }
        if removal.of == Removed::Record && tx.data().game.mode.event().is_none() {
            tx.erase::<LastEntrants>(ONLY);
        }
        // Last, so that a page which dies on the way brings nothing back.
        tx.erase::<Removal>(removal.id);
    }
    let wanted = mentioned(tx);
    for profile in record.people().all() {
        if !wanted.contains(&record.people().resolve(profile.id)) {
            tx.erase::<Profile>(profile.id.0);
        } else if cleared.contains(&profile.id) {
            edit_profile(tx, profile.id, |profile| Profile {
                clears: profile.clears.saturating_add(1),
                ..profile
            });
        }
    }
}

/// Everyone whom a result, a trophy or a game mentions, removed or not, or who sat here last
/// or was in the latest event.
pub(super) fn mentioned(tx: &Transaction) -> HashSet<Person> {
    mentioned_ids(tx).into_iter().map(|person| tx.data().record.people().resolve(person)).collect()
}

/// The ids under which they are mentioned, merged or not.
pub(super) fn mentioned_ids(tx: &Transaction) -> HashSet<Person> {
    let data = tx.data();
    let players =
        data.record.all_results().flat_map(|result| result.players.0).chain(data.game.mode.players().0);
    let winners = data.record.all_trophies().iter().map(|trophy| trophy.winner);
    let people = players.filter_map(|player| player.person()).chain(winners).chain(data.current.people.0);
    let people = people.chain(tx.read::<LastEntrants>(ONLY).unwrap_or_default().0);
    people.chain(data.game_ids().iter().flat_map(|&game| tx.ids_in(game))).collect()
}
