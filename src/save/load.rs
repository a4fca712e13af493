//! Reading the store into the game: all of it, or what other tabs have changed.

use std::rc::Rc;

use serde_json_wasm::from_str;

use super::{SaveError, Session, decode::Reader, format, key::Key};
use crate::{
    game::{Game, Part},
    id::Id,
    tournament::Table,
};

impl Session {
    /// Builds the game anew from every entry.
    pub(super) fn load(&mut self) {
        let keys = self.outbox.keys();
        self.game = Game::new(&*self.platform);
        let stand_ins = self.game.table.people;
        self.game.record_mut().results.reserve(keys.len());
        self.has_news(Part::Table);
        keys.into_iter().for_each(|key| _ = self.read_record(key));
        self.read_preferences(true);
        self.unsaved_table = !self.read_table(true);
        if self.unsaved_table {
            self.game.seat_latest_players();
        }
        self.game.forget_stand_ins(stand_ins);
        self.read_regret();
        self.reconcile();
    }

    /// Reads the table, the settings and the given keys.
    pub(super) fn refresh(&mut self, keys: &[Key]) {
        // A card that is taken back leaves names and joins that only the other entries can tell.
        if keys.iter().any(|key| matches!(key, Key::Current(Part::Card(_)) | Key::Legacy(Part::Card(_)))) {
            return self.load();
        }
        let (seated, directory) = (self.game.table.players(), Rc::clone(&self.game.directory));
        let mut changed = false;
        for &key in keys {
            changed |= self.reread_record(key);
        }
        self.read_preferences(false);
        let new_table = self.has_news(Part::Table);
        if new_table {
            // An offer that only this tab holds cannot outlast another's move.
            self.outbox.withdraw(Key::Regret);
            self.unsaved_table &= !self.read_table(false);
        }
        if new_table || keys.contains(&Key::Regret) {
            self.read_regret();
        }
        let reseated = seated != self.game.table.players() || !Rc::ptr_eq(&directory, &self.game.directory);
        if changed || reseated || self.game.has_outlived(&self.game.table) {
            self.reconcile();
        }
    }

    fn reconcile(&mut self) {
        if self.game.has_outlived(&self.game.table) {
            self.game.start_next(&*self.platform);
        }
        self.game.recount(&*self.platform);
    }

    fn has_news(&mut self, part: Part) -> bool {
        self.outbox.has_news(Key::Current(part)) | self.outbox.has_news(Key::Legacy(part))
    }

    /// Decodes an entry. One that is damaged is set aside, and one that is newer stops all writing.
    pub(super) fn read<T>(&mut self, key: Key, decode: fn(&mut Reader, &str) -> Option<T>) -> Option<T> {
        let text = self.outbox.get(key)?;
        let value = decode(&mut Reader { game: &mut self.game, version: key.version() }, &text);
        if value.is_none() {
            self.reject(key, text);
        }
        value
    }

    fn reject(&mut self, key: Key, text: String) {
        if from_str(&text).is_ok_and(|header: format::Header| header.version.0 > key.version()) {
            self.trouble = Some(SaveError::Newer);
        } else {
            self.damaged += 1;
            self.outbox.set_aside(key, text);
        }
    }

    /// Reads a result, a trophy or a card. Returns whether the key holds a sound one.
    fn read_record(&mut self, key: Key) -> bool {
        let (Key::Current(part) | Key::Legacy(part)) = key else { return false };
        if matches!(part, Part::Table | Part::Settings | Part::Puzzles) {
            return false;
        }
        let Some(text) = self.outbox.get(key) else { return false };
        let sound =
            Reader { game: &mut self.game, version: key.version() }.record_entry(part, &text).is_some();
        if !sound {
            self.reject(key, text);
        }
        sound
    }

    /// Follows a change to a result or a trophy. Returns whether the key was one.
    fn reread_record(&mut self, key: Key) -> bool {
        let (Key::Current(part @ (Part::Result(id) | Part::Trophy(id)))
        | Key::Legacy(part @ Part::Result(id))) = key
        else {
            return false;
        };
        let damaged = self.damaged;
        if self.read_record(Key::Legacy(part)) | self.read_record(Key::Current(part)) {
            return true;
        }
        match part {
            // What is in memory replaces a damaged entry.
            _ if self.damaged > damaged => self.save(vec![part]),
            Part::Result(_) => _ = self.game.record_mut().results.remove(&id),
            _ => self.game.record_mut().set_trophy(id, None),
        }
        true
    }

    fn read_preferences(&mut self, loading: bool) {
        if self.has_news(Part::Settings) || loading {
            let settings = |reader: &mut Reader, text: &str| reader.settings(&from_str(text).ok()?).ok();
            self.read(Key::Current(Part::Settings), settings)
                .or_else(|| self.read(Key::Legacy(Part::Settings), settings));
        }
        let key = Key::Current(Part::Puzzles);
        if self.outbox.has_news(key) || loading {
            self.game.solved = Rc::default();
            self.read(key, |reader, text| reader.puzzles(&from_str(text).ok()?).ok());
        }
    }

    /// Seats the saved table. Format 1's takes its place if an older tab has changed that
    /// since, and nothing is under way here. Returns whether there was either.
    fn read_table(&mut self, loading: bool) -> bool {
        let digest = self.outbox.get(Key::LEGACY_TABLE).as_deref().map(Id::of_text);
        self.legacy_table = digest;
        let (current, damaged) = self.read_table_at(Key::TABLE, loading);
        let (legacy, legacy_damaged) = self.read_table_at(Key::LEGACY_TABLE, loading);
        let follow = match &current {
            Some((table, follows)) => {
                *follows != digest && (table.borrowed || !table.is_under_way() && !table.has_friend())
            }
            None => loading || !damaged,
        };
        let legacy = legacy.filter(|_| follow);
        let rewrite =
            if legacy.is_some() { legacy_damaged } else { damaged && (current.is_some() || !loading) };
        let mut found = false;
        for (table, _) in [current, legacy].into_iter().flatten() {
            (self.game.table, found) = (table, true);
            // The tab that wrote a champion may have died before writing the result.
            let filed = self.game.file_winnings(&*self.platform);
            self.save(filed);
        }
        if rewrite {
            self.save(vec![Part::Table]);
        }
        found
    }

    /// The table under a key with the digest that it follows, and whether it was damaged.
    /// On loading, a damaged one gives what can be salvaged; later, memory has better.
    fn read_table_at(&mut self, key: Key, loading: bool) -> (Option<(Table, Option<Id>)>, bool) {
        let Some(text) = self.outbox.get(key) else { return (None, false) };
        let mut reader = Reader { game: &mut self.game, version: key.version() };
        let mut stored: Option<format::Table> = from_str(&text).ok();
        let follows = stored.as_ref().and_then(|stored| Some(stored.follows?.0));
        if let Some(table) = stored.as_ref().and_then(|stored| reader.table(stored).ok()) {
            return (Some((table, follows)), false);
        }
        let salvaged = stored.as_mut().filter(|_| loading).and_then(|stored| {
            stored.salvage();
            reader.table(stored).ok().or_else(|| {
                stored.cup = None;
                reader.table(stored).ok()
            })
        });
        self.reject(key, text);
        (salvaged.map(|table| (table, follows)), true)
    }
}

impl Reader<'_> {
    fn record_entry(&mut self, part: Part, text: &str) -> Option<()> {
        match part {
            Part::Result(id) => {
                let finished = self.finished(&from_str(text).ok()?).ok().filter(|each| each.id == id)?;
                self.game.record_mut().results.insert(id, finished);
            }
            Part::Trophy(id) => {
                let trophy = self.trophy(&from_str(text).ok()?).ok().filter(|each| each.id == id)?;
                self.game.record_mut().set_trophy(id, Some(trophy));
            }
            Part::Card(person) => self.card(person, &from_str(text).ok()?).ok()?,
            Part::Table | Part::Settings | Part::Puzzles => {}
        }
        Some(())
    }
}
