//! Events that are both here and in the backup. One copy stands, and the record follows that one.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::{
    changes::event::{filed, result_id},
    event::Event,
    games::Game,
    id::Id,
    record::TournamentResult,
    save::{Backup, Transaction},
    tournament::Moves,
};

/// An event as it was before a later copy took its place.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Overtaken {
    game: Game,
    event: Event,
    /// The results that the later copy had corrected.
    results: Vec<(TournamentResult, Option<Moves>)>,
    /// When the later copy had last been played.
    until: u64,
}

/// Takes each later copy that lacks nothing which was decided here. The backup's results then fill the
/// places of those that it corrects.
pub(super) fn advance(tx: &mut Transaction, backup: &Backup) -> Vec<Overtaken> {
    let overtake = |theirs: &Game| {
        let (id, later) = (theirs.id, backup.events.get(&theirs.id)?);
        let (game, event) = (tx.read::<Game>(id)?, tx.read::<Event>(id)?);
        let is_later = game.is_under_way() && game.played_at < theirs.played_at && later.continues(&event);
        is_later.then_some(())?;

        let verdicts = BTreeMap::from_iter(later.pairings().iter().map(|each| (each.id, each.verdict)));
        let corrected =
            event.pairings().into_iter().filter(|each| verdicts.get(&each.id) != Some(&each.verdict));
        let results = corrected.filter_map(|pairing| tx.data().record.result(result_id(id, &pairing)?));
        let results = Vec::from_iter(results.map(|&result| (result, tx.read(result.id))));
        results.iter().for_each(|(result, _)| tx.withdraw(result.id));
        tx.put(id, later.clone());
        tx.put(id, Game { owes_result: false, ..theirs.clone() });
        Some(Overtaken { game, event, results, until: theirs.played_at })
    };
    backup.games.iter().filter_map(overtake).collect()
}

/// The results and trophies that the backup's events have given its record.
pub(super) fn filed_in(backup: &Backup) -> BTreeSet<Id> {
    let of_game = |game: &Game| Some(filed(game, backup.events.get(&game.id)?));
    backup.games.iter().filter_map(of_game).flatten().map(|(id, _)| id).collect()
}

/// The backup's results and trophies that the copy here does not bear out: they were corrected or taken
/// back, or the two copies went different ways.
pub(super) fn overruled(tx: &Transaction, backup: &Backup) -> BTreeSet<Id> {
    let record = &tx.data().record;
    let of_game = |game: &Game| {
        let theirs = filed(game, backup.events.get(&game.id)?);
        let ours = match tx.read::<Event>(game.id) {
            Some(event) => filed(game, &event),
            // A cup that has left the board is known only by its trophy and its results.
            None => {
                let trophy = record.trophy(game.mode.event()?.trophy)?.id;
                let is_known = |&(id, _): &_| id == trophy || record.result(id).is_some();
                theirs.iter().copied().filter(is_known).collect()
            }
        };
        Some(Vec::from_iter(theirs.difference(&ours).map(|&(id, _)| id)))
    };
    backup.games.iter().filter_map(of_game).flatten().collect()
}

/// What an event has given the record, if it has been played on since that time.
pub(super) fn filed_if_played_on(tx: &Transaction, (id, played_at): (Id, u64)) -> Option<Vec<Id>> {
    let game = tx.read::<Game>(id).filter(|game| game.played_at != played_at)?;
    Some(filed(&game, &tx.read(id)?).into_iter().map(|(id, _)| id).collect())
}

impl Overtaken {
    /// Its game's id, and when the later copy had last been played.
    pub(super) fn stamp(&self) -> (Id, u64) {
        (self.game.id, self.until)
    }

    /// An event that has been played on since stays as it is. So does a cup that has been won since.
    pub(super) fn undo(&self, tx: &mut Transaction) {
        let id = self.game.id;
        let is_won = self.game.mode.event().is_some_and(|cup| tx.data().record.trophy(cup.trophy).is_some());
        if tx.read::<Game>(id).map_or(is_won, |game| game.played_at != self.until) {
            return;
        }
        tx.put(id, self.event.clone());
        tx.put(id, self.game.clone());
        for (result, moves) in self.results.iter().cloned() {
            tx.put(result.id, result);
            moves.into_iter().for_each(|moves| tx.put(result.id, moves));
        }
    }
}
