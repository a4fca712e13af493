//! Events that are here, and have gone further in the backup.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    changes::event::result_id,
    event::Event,
    games::Game,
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
        let filed = corrected.filter_map(|pairing| tx.data().record.result(result_id(id, &pairing)?));
        let results = Vec::from_iter(filed.map(|&result| (result, tx.read(result.id))));
        for (result, _) in &results {
            tx.delete::<TournamentResult>(result.id);
            tx.delete::<Moves>(result.id);
        }
        tx.put(id, later.clone());
        tx.put(id, Game { owes_result: false, ..theirs.clone() });
        Some(Overtaken { game, event, results, until: theirs.played_at })
    };
    backup.games.iter().filter_map(overtake).collect()
}

impl Overtaken {
    /// An event that has been played on since stays as it is.
    pub(super) fn undo(&self, tx: &mut Transaction) {
        let id = self.game.id;
        if tx.read::<Game>(id).is_none_or(|game| game.played_at == self.until) {
            tx.put(id, self.event.clone());
            tx.put(id, self.game.clone());
        }
        for (result, moves) in self.results.iter().cloned() {
            tx.put(result.id, result);
            moves.into_iter().for_each(|moves| tx.put(result.id, moves));
        }
    }
}
