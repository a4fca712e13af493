//! Rewriting an old store in today's format.
//!
//! Each old entry is deleted just after its new one is written. So the page may die at any point and
//! start again, and a store that is nearly full gains room as it goes. An entry that a tab on an old
//! build writes later is picked up the same way.

use std::collections::BTreeMap;

use rules::Seat;

use super::{event, formats::Table, friend, old_store::OldStore, people::Census};
use crate::{
    games::Game,
    id::Id,
    people::{Person, Player, Profile},
    record::{Removal, Removed, TournamentResult, Trophy},
    save::{Current, ONLY, Puzzles, Settings, Transaction, load::Loader},
};

struct Writer<'a, 'b> {
    tx: &'a mut Transaction<'b>,
    /// The profiles that have not been written yet.
    profiles: BTreeMap<Person, Profile>,
}

pub fn store(loader: &mut Loader) {
    let mut census = Census::default();
    let old = OldStore::read(loader, &mut census);
    let undoes = old.regret.as_ref().map_or("", |regret| regret.undoes.as_str());
    let removed = old.regret.as_ref().filter(|_| ["record", "result", "tournament", "cup"].contains(&undoes));
    let removed = removed.map(|regret| OldStore::removed(regret, &mut census)).unwrap_or_default();
    let table = old.tables.last().map(|(_, table, _)| table);
    if let (Some(table), Some((_, before, _)), "record") = (table, removed.tables.last(), undoes) {
        // A clear gave everyone at the table a new id.
        let company = |table: &Table| {
            let entrants = table.cup.iter().flat_map(|cup| &cup.entrants);
            Vec::from_iter(
                table
                    .people
                    .0
                    .iter()
                    .chain(entrants)
                    .filter_map(|named| Some((named.id.person()?, named.name.clone()))),
            )
        };
        for ((was, old_name), (is, name)) in company(before).into_iter().zip(company(table)) {
            if old_name == name || census.has_name(was, &name) {
                census.pair(was, is);
            }
        }
    }
    let helped = old.settings.as_ref().and_then(|settings| table?.people[settings.helper?].id.person());
    helped.inspect(|&person| census.give_helper(person));
    if loader.is_newer {
        return;
    }

    let mut writer = Writer { profiles: census.finish(loader.tx.platform), tx: &mut loader.tx };
    let mut damaged = Vec::new();
    for (key, table, digest) in old.tables.iter().rev() {
        // Format 2 left format 1's table where it was, and noted the digest of what it had taken over.
        let is_superseded = old.tables.iter().any(|(_, later, _)| later.follows == Some(*digest));
        if is_superseded || writer.table(table, true).is_some_and(|(_, is_whole)| is_whole) {
            writer.forget(key);
        } else {
            damaged.push(key);
        }
    }
    for (key, result) in &old.results {
        writer.result(*result);
        writer.forget(key);
    }
    for (key, trophy) in &old.trophies {
        writer.trophy(*trophy);
        writer.forget(key);
    }
    writer.removed(&removed, undoes);
    writer.preferences(&old);
    let renamed =
        Vec::from_iter(writer.profiles.values().filter(|each| each.named_at > 0).map(|each| each.id));
    renamed.into_iter().for_each(|person| writer.person(person));
    old.other_keys.iter().for_each(|key| writer.forget(key));
    for key in damaged {
        let text = loader.tx.outbox.get(key).unwrap_or_default();
        loader.set_aside(key, text, true);
    }
}

impl Writer<'_, '_> {
    fn forget(&mut self, key: &str) {
        self.tx.writes.push((key.into(), None));
    }

    /// Writes the profiles of all of a person's ids. One that is here already stands.
    fn person(&mut self, person: Person) {
        let Some(head) = self.profiles.get(&person).map(|profile| profile.merged_into.unwrap_or(person))
        else {
            return;
        };
        let group = self.profiles.values().filter(|each| each.id == head || each.merged_into == Some(head));
        for profile in Vec::from_iter(group.cloned()) {
            let id = profile.id;
            self.profiles.remove(&id);
            if self.tx.data().record.people().get(id).is_none() {
                self.tx.put(id.0, profile);
            }
        }
    }

    fn result(&mut self, result: TournamentResult) {
        result.players.0.into_iter().filter_map(Player::person).for_each(|person| self.person(person));
        if let Err(id) = self.tx.data().record.place_for(&result) {
            self.tx.put(id, TournamentResult { id, ..result });
        }
    }

    fn trophy(&mut self, trophy: Trophy) {
        self.person(trophy.winner);
        if self.tx.data().record.trophy(trophy.id).is_none() {
            self.tx.put(trophy.id, trophy);
        }
    }

    /// Adds a table as a game. Returns its id if it is new here, and whether all of it was sound.
    fn table(&mut self, table: &Table, may_take_board: bool) -> Option<(Option<Id>, bool)> {
        let entrants = table.cup.iter().flat_map(|cup| &cup.entrants);
        for named in table.people.0.iter().chain(table.friends.0.iter().flatten()).chain(entrants) {
            named.id.person().inspect(|&person| self.person(person));
        }
        let (mut game, mut is_whole) = table.plain_game(self.tx.platform.now())?;
        let result = table.result(&game).filter(|_| may_take_board);
        let event = table.cup.as_ref().and_then(|cup| event::convert(cup, &mut game));
        if table.cup.is_some() {
            is_whole &= event.is_some();
        } else if table.link.is_some() {
            is_whole &= friend::convert(self.tx, table, &mut game).is_some();
        }
        let is_first = self.tx.read::<Current>(ONLY).is_none();
        let takes_board =
            may_take_board && (is_first || game.is_under_way() && !self.tx.data().game.is_under_way());
        let is_known = !game.mode.is_plain() && self.tx.read::<Game>(game.id).is_some();
        let id = if is_first && takes_board {
            Some(game.id)
        } else {
            self.tx.place_for(&game).filter(|_| !is_known)
        };
        if let Some((id, event)) = id.zip(event).filter(|_| takes_board || game.is_under_way()) {
            self.tx.put(id, event);
        }
        match id.map(|id| Game { id, ..game }) {
            Some(game) if takes_board => {
                let people = table.people.0.each_ref().map(|named| named.id.person());
                if let [Some(bee), Some(sunflower)] = people {
                    self.tx.seat(rules::BySeat([bee, sunflower]), table.side.unwrap_or(Seat::Bee));
                }
                self.tx.switch_to(game);
            }
            Some(game) if game.is_under_way() => self.tx.put(game.id, game),
            _ => {}
        }
        result.inspect(|&result| self.result(result));
        Some((id, is_whole))
    }

    /// What the one offer to bring something back held becomes a removal. That is written before its
    /// results, so that they never show.
    fn removed(&mut self, removed: &OldStore, undoes: &str) {
        let (of, ids) = if let "tournament" | "cup" = undoes {
            let game = removed.tables.last().and_then(|(_, table, _)| self.table(table, false)?.0);
            (Removed::Game, Vec::from_iter(game))
        } else {
            let trophies = removed.trophies.iter().map(|(_, trophy)| trophy.id);
            let mut ids = Vec::from_iter(removed.results.iter().map(|(_, result)| result.id).chain(trophies));
            ids.sort_unstable();
            ids.dedup();
            (if undoes == "record" { Removed::Record } else { Removed::Result }, ids)
        };
        if let Some(first) = ids.first() {
            let removal = Removal { id: first.with(0), at: self.tx.platform.now(), of, ids };
            self.tx.put(removal.id, removal);
        }
        removed.results.iter().for_each(|(_, result)| self.result(*result));
        removed.trophies.iter().for_each(|(_, trophy)| self.trophy(*trophy));
    }

    fn preferences(&mut self, old: &OldStore) {
        if let Some(settings) = old.settings.as_ref().filter(|_| self.tx.read::<Settings>(ONLY).is_none()) {
            self.tx.put(ONLY, settings.convert());
        }
        if !old.puzzles.solved.is_empty() {
            let mut puzzles = Puzzles::clone(&self.tx.data().puzzles);
            old.puzzles.solved.iter().for_each(|&day| puzzles.solve(day));
            self.tx.put(ONLY, puzzles);
        }
    }
}
