//! Events that are both here and in the backup. One copy stands, and the record follows that one.

use std::{
    collections::{BTreeMap, BTreeSet},
    iter::repeat,
};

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

/// For each result that an event here or in the backup has filed, the pairing that it decided.
pub(super) fn pairings_by_result(tx: &Transaction, backup: &Backup) -> BTreeMap<Id, Id> {
    let ours =
        tx.data().game_ids().iter().filter_map(|&game| Some((game, tx.read::<Event>(game)?.pairings())));
    let theirs = backup.events.iter().map(|(&game, event)| (game, event.pairings()));
    let pairings = ours.chain(theirs).flat_map(|(game, pairings)| repeat(game).zip(pairings));
    pairings.filter_map(|(game, each)| Some((result_id(game, &each)?, each.id.within(game)))).collect()
}

/// The backup's results and trophies that are left out: they were corrected or taken back here, or the two
/// copies went different ways.
pub(super) fn overruled(tx: &Transaction, backup: &Backup, pairings: &BTreeMap<Id, Id>) -> BTreeSet<Id> {
    let record = &tx.data().record;
    let unconfirmed = |game: &Game| {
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

    // A pairing has one result, even when its event is gone from here or from the backup.
    let is_match = |result: &TournamentResult| result.is_entered || pairings.contains_key(&result.id);
    let decided = |result: &TournamentResult| pairings.get(&result.id).copied().or(result.decided());
    let deciders = BTreeMap::from_iter(record.all_results().filter_map(|ours| Some((decided(ours)?, ours))));
    let is_second = |theirs: &&TournamentResult| {
        let ours = decided(theirs).and_then(|id| deciders.get(&id));
        record.result(theirs.id).is_none() && ours.is_some_and(|ours| is_match(ours) || is_match(theirs))
    };
    let seconds = backup.results.iter().filter(is_second).map(|result| result.id);
    backup.games.iter().filter_map(unconfirmed).flatten().chain(seconds).collect()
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
