//! What a restore does with what was removed.
//!
//! Ending a game, removing a result and bringing either back are facts like any other, so the later
//! stands. A clear is the exception: it hides only what shows on neither side.

use std::collections::BTreeMap;

use rules::QuickMap;

use crate::{
    data::{AppData, cleared, versions},
    facts::{Clear, Facts, Hidden, Statement},
    id::Id,
    record::Removed,
    save::Transaction,
    sorting::CompactSort,
};

/// A clear's id and time.
type ClearName = (Id, u64);

/// For each id that is cleared, the clear that has it.
fn clears_by_id(facts: &Facts) -> QuickMap<Id, ClearName> {
    let mut clears: QuickMap<Id, ClearName> = QuickMap::default();
    for (_, clear) in cleared(facts) {
        for id in clear.ids {
            let name = clears.entry(id).or_insert((clear.id, clear.at));
            *name = (clear.id, clear.at).min(*name);
        }
    }
    clears
}

pub(super) fn unite_clears(tx: &mut Transaction, ours: &AppData, theirs: &AppData, keeps_as_here: bool) {
    let clears = [ours, theirs].map(|side| clears_by_id(&side.facts));
    if clears.iter().all(QuickMap::is_empty) {
        return;
    }
    let (known, standing) = ([ours, theirs].map(|side| versions(&side.facts)), versions(&tx.data().facts));
    let mut wanted: BTreeMap<ClearName, Vec<Id>> = BTreeMap::new();
    for (&id, version) in &standing {
        // A side has a say only if it has the thing as it now stands, and not as it was before a correction.
        let sides = (0..2).filter(|&side| known[side].get(&id) == Some(version));
        let clear = if keeps_as_here && known[0].contains_key(&id) {
            clears[0].get(&id)
        } else {
            sides.map(|side| clears[side].get(&id)).min().flatten()
        };
        if let Some(&name) = clear {
            wanted.entry(name).or_default().push(id);
        }
    }

    let stated = BTreeMap::from_iter(
        cleared(&tx.data().facts).into_iter().map(|(_, clear)| ((clear.id, clear.at), clear.ids)),
    );
    for &name in stated.keys() {
        wanted.entry(name).or_default();
    }
    let mut facts = Vec::new();
    for ((id, at), mut ids) in wanted {
        ids.compact_sort();
        if stated.get(&(id, at)) != Some(&ids) {
            facts.push(Statement::Clear(Clear { id, at, ids }));
        }
    }
    tx.state_all(facts);
}

/// Removes again what the union has brought back, and brings back what it has removed.
pub(super) fn keep_as_here(tx: &mut Transaction, ours: &AppData) {
    let (united, known_games) = (tx.data(), ours.unfinished_games());
    let mut facts = Vec::new();
    for removal in ours.record.removals() {
        let (id, hidden) = (removal.id, Hidden::Since(removal.at));
        match removal.of {
            Removed::Game if !united.is_ended(id) => facts.push(Statement::Ended(id, hidden)),
            Removed::Result if !united.record.is_removed(id) => facts.push(Statement::Removed(id, hidden)),
            Removed::Game | Removed::Result | Removed::Record => {}
        }
    }
    for id in known_games.into_iter().filter(|&id| !ours.is_ended(id) && united.is_ended(id)) {
        facts.push(Statement::Ended(id, Hidden::No));
    }
    for result in ours.record.results().filter(|result| united.record.is_removed(result.id)) {
        facts.push(Statement::Removed(result.id, Hidden::No));
    }
    tx.state_all(facts);
}
