//! Undoing the latest restore. Only what it added or changed goes, and only if it is still as it was left.

use std::collections::BTreeSet;

use rules::{Rules, Seat};
use serde::{Deserialize, Serialize};

use super::events::{Overtaken, filed_if_played_on};
use crate::{
    changes::{ChangeError, Setup, removing::mentioned_ids, start},
    games::{Game, Mode},
    id::Id,
    people::{Person, Profile},
    record::{DAY, Removal, TournamentResult, Trophy},
    save::{AppData, Change, Current, Entry, Kind, ONLY, Puzzles, Settings, Transaction},
    tournament::{Moves, Tournament},
};

/// What the latest restore did.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Restored {
    /// When it was made.
    pub at: u64,
    /// Each result and trophy with its time, as a correction in an event takes over the id.
    pub(super) results: Vec<(Id, u64)>,
    pub(super) trophies: Vec<(Id, u64)>,
    /// The parts of removals that it brought back.
    pub(super) revived: Vec<Removal>,
    /// Each game, and when it had last been played.
    pub(super) games: Vec<(Id, u64)>,
    pub(super) events: Vec<Overtaken>,
    pub(super) days: Vec<u32>,
    /// Each profile before, and after.
    profiles: Vec<(Option<Profile>, Profile)>,
    settings: [Settings; 2],
    /// Who sat at the empty board, and under which rules.
    board: (Current, Option<Mode>, Rules),
}

impl Entry for Restored {
    const KIND: Kind = Kind::Restore;
}

impl Restored {
    pub(super) fn new(before: &AppData, at: u64) -> Self {
        let (results, trophies, revived, games, events, days, profiles) = Default::default();
        let mode = Some(before.game.mode.clone()).filter(Mode::is_plain);
        let (settings, board) =
            ([before.settings; 2], (before.current, mode, before.game.tournament.rules()));
        Self { at, results, trophies, revived, games, events, days, profiles, settings, board }
    }

    /// After a day, what a restore added is part of the record like the rest.
    pub fn can_be_undone(&self, now: u64) -> bool {
        now.abs_diff(self.at) < DAY
    }

    /// How many results it gave the record.
    pub fn result_count(&self) -> usize {
        self.results.len() + self.revived.iter().map(|removal| removal.ids.len()).sum::<usize>()
    }

    pub(super) fn finish(mut self, tx: &mut Transaction, before: &AppData) {
        let pairs =
            tx.data().record.people().all().map(|after| (before.record.people().get(after.id), after));
        // Those who sat here may never have been saved, and have to be there to come back to.
        let is_needed = |(before, after): &(Option<&Profile>, &Profile)| {
            *before != Some(after) || self.board.0.people.0.contains(&after.id)
        };
        self.profiles =
            pairs.filter(is_needed).map(|(before, after)| (before.cloned(), after.clone())).collect();
        self.settings[1] = tx.data().settings;
        tx.put(ONLY, self);
    }
}

/// Undoes what [`Restored`] describes.
pub struct UndoRestore;

impl Change for UndoRestore {
    type Output = ();
    type Error = ChangeError;

    fn apply(self, tx: &mut Transaction) -> Result<(), ChangeError> {
        let done: Restored = tx
            .read(ONLY)
            .filter(|done: &Restored| done.can_be_undone(tx.platform.now()))
            .ok_or(ChangeError::NotNow)?;
        let kept = results_played_on(tx, &done);
        drop_results(tx, &done, &kept);
        done.events.iter().for_each(|event| event.undo(tx));
        remove_again(tx, &done, &kept);
        for (before, after) in
            done.profiles.iter().filter_map(|(before, after)| Some((before.as_ref()?, after)))
        {
            let mut now = tx.data().record.people().get(after.id).unwrap_or(after).clone();
            if now.name == after.name {
                (now.name, now.named_at) = (before.name.clone(), before.named_at);
            }
            if now.merged_into == after.merged_into {
                now.merged_into = before.merged_into;
            }
            tx.put(now.id.0, now);
        }
        drop_games(tx, &done)?;
        drop_people(tx, &done);
        if !done.days.is_empty() {
            let solved =
                tx.data().puzzles.solved.iter().copied().filter(|day| !done.days.contains(day)).collect();
            tx.put(ONLY, Puzzles { solved });
        }
        let [before, after] = done
            .settings
            .map(|settings| Settings { backed_up_at: tx.data().settings.backed_up_at, ..settings });
        if tx.data().settings == after && before != after {
            tx.put(ONLY, before);
        }
        tx.delete::<Restored>(ONLY);
        Ok(())
    }
}

/// An event that has been played on since keeps its results.
fn results_played_on(tx: &Transaction, done: &Restored) -> BTreeSet<Id> {
    let games = done.games.iter().copied().chain(done.events.iter().map(Overtaken::stamp));
    games.filter_map(|game| filed_if_played_on(tx, game)).flatten().collect()
}

fn drop_results(tx: &mut Transaction, done: &Restored, kept: &BTreeSet<Id>) {
    let record = &tx.data().record;
    let results =
        done.results.iter().filter(|&&(id, at)| record.result(id).is_some_and(|each| each.at == at));
    let trophies =
        done.trophies.iter().filter(|&&(id, at)| record.trophy(id).is_some_and(|each| each.at == at));
    let going: BTreeSet<Id> =
        results.chain(trophies).map(|&(id, _)| id).filter(|id| !kept.contains(id)).collect();
    for &id in &going {
        tx.erase::<TournamentResult>(id);
        tx.erase::<Moves>(id);
        tx.erase::<Trophy>(id);
    }
    tx.unlist(&going);
}

/// Hides the removed results that the restore brought back.
fn remove_again(tx: &mut Transaction, done: &Restored, kept: &BTreeSet<Id>) {
    for revived in &done.revived {
        let record = &tx.data().record;
        let is_there = |id: Id| record.result(id).is_some() || record.trophy(id).is_some();
        let goes = |&id: &Id| is_there(id) && !record.is_removed(id) && !kept.contains(&id);
        let rest = tx.read::<Removal>(revived.id).map(|removal| removal.ids).unwrap_or_default();
        let ids = Vec::from_iter(revived.ids.iter().copied().filter(goes).chain(rest));
        if !ids.is_empty() {
            tx.put(revived.id, Removal { ids, ..*revived });
        }
    }
}

/// Someone who was added stays if later play is under their id, or if someone who stays is merged into them.
/// Any merge goes with the rest, so that another restore asks about it again.
fn drop_people(tx: &mut Transaction, done: &Restored) {
    let (record, wanted) = (tx.data().record.clone(), mentioned_ids(tx));
    let added = done.profiles.iter().filter(|(before, _)| before.is_none()).map(|(_, added)| added.id);
    let mut going: BTreeSet<Person> = added.filter(|person| !wanted.contains(person)).collect();
    let still_needed = |going: &BTreeSet<Person>| {
        let mut staying = record.people().all().filter(|profile| !going.contains(&profile.id));
        staying.find_map(|profile| profile.merged_into.filter(|kept| going.contains(kept)))
    };
    while let Some(kept) = still_needed(&going) {
        going.remove(&kept);
    }
    going.into_iter().for_each(|person| tx.delete::<Profile>(person.0));
}

/// A game that has been played on since stays.
fn drop_games(tx: &mut Transaction, done: &Restored) -> Result<(), ChangeError> {
    for &(id, played_at) in &done.games {
        let Some(game) = tx.read::<Game>(id).filter(|game| game.played_at == played_at) else { continue };
        if id == tx.data().game.id {
            let (current, mode, rules) = done.board.clone();
            tx.seat(current.people, current.side);
            let mode = mode.map_or_else(|| start::pair(tx, &Setup::of(tx.data())).map(Mode::Together), Ok)?;
            tx.switch_to(Game::new(mode, Tournament::new(rules, Seat::Bee), tx.platform));
        }
        tx.drop_game(&game);
        let record = tx.data().record.clone();
        record
            .removals()
            .iter()
            .filter(|removal| removal.ids == [id])
            .for_each(|removal| tx.delete::<Removal>(removal.id));
    }
    Ok(())
}
