//! Formats 1 and 2. They held one game, the table, and wrote each name beside its id.

mod census;
mod cup;
mod friend;
mod stored;
mod table;

use census::Census;
use rules::{BySeat, Seat};
use serde_json::{Value, from_str};
use stored::{BackupV2, Regret, ResultV2, SettingsV2, TableV2, TrophyV2};

use super::{
    earlier::{Earlier, OldRemoval, OldResult, WithKeys},
    format3::OldPuzzles,
    old_store::OldKey,
};
use crate::{
    facts::Facts,
    id::Id,
    people::Person,
    platform::Platform,
    record::{Removed, Trophy},
    save::{BackupError, backup::typed, head::version_of},
    settings::Settings,
    sorting::CompactSort,
};

/// Adds what those formats wrote to an [`Earlier`]. What that has already stands.
struct ReaderV2<'a> {
    earlier: &'a mut Earlier,
    known: &'a Facts,
    platform: &'a dyn Platform,
    census: Census,
    settings: Option<SettingsV2>,
}

pub fn backup(tree: &Value, known: &Facts, platform: &dyn Platform) -> Result<Earlier, BackupError> {
    let old: BackupV2 = typed(tree)?;
    let mut earlier = Earlier {
        solved: old.puzzles.map(|puzzles| puzzles.solved).unwrap_or_default(),
        ..Earlier::default()
    };
    let mut reader = ReaderV2::new(&mut earlier, known, platform);
    reader.settings = Some(old.settings);
    for (index, card) in old.people.iter().enumerate() {
        reader.census.note_card(card.id.ok_or(BackupError::Impossible(format!("people[{index}].id")))?, card);
    }
    reader.census.note_table(&old.table);
    for (index, result) in old.results.iter().enumerate() {
        let added = reader.add_result(result, Vec::new());
        added.map_err(|field| BackupError::Impossible(format!("results[{index}].{field}")))?;
    }
    for trophy in &old.cups {
        reader.add_trophy(trophy, Vec::new());
    }
    let added = table::add_table(&mut reader, &old.table, Vec::new(), true);
    added.map_err(|field| BackupError::Impossible(format!("table.{field}")))?;
    reader.finish(Some(&old.table));
    Ok(earlier)
}

/// Reads a store's keys, format 1's first, and returns those that are damaged.
pub fn store<'a>(
    earlier: &mut Earlier,
    keys: &[&'a OldKey],
    known: &Facts,
    platform: &dyn Platform,
) -> Vec<&'a OldKey> {
    let mut reader = ReaderV2::new(earlier, known, platform);
    let (mut tables, mut regret, mut damaged) = (Vec::new(), None, Vec::new());
    for &key in keys {
        match (&*key.kind, from_str::<TableV2>(&key.text), from_str::<Regret>(&key.text)) {
            _ if !matches!(version_of(&key.text), Some(1 | 2)) => damaged.push(key),
            ("table", Ok(table), _) => {
                reader.census.note_table(&table);
                tables.push((key, table));
            }
            ("regret", _, Ok(value)) => {
                reader.earlier.other_keys.push(key.name.clone());
                regret = Some(value);
            }
            _ if reader.add_entry(&key.kind, key.id, &key.text, vec![key.name.clone()]).is_some() => {}
            _ => damaged.push(key),
        }
    }

    // Format 2 left format 1's table where it was, and noted the digest of what it had taken over.
    let mut superseded = Vec::new();
    if let [(first, _), (_, second)] = &tables[..]
        && second.follows == Some(Id::of_text(&first.text))
    {
        superseded.push(tables.remove(0).0.name.clone());
    }
    for (key, table) in tables.iter().rev() {
        let keys = [superseded.clone(), vec![key.name.clone()]].concat();
        if table::add_table(&mut reader, table, keys, true).is_err() {
            reader.earlier.other_keys.append(&mut superseded);
            damaged.push(key);
        }
    }
    let table = tables.last().map(|(_, table)| table);
    if let Some(regret) = regret {
        reader.add_regret(&regret, table);
    }
    reader.finish(table);
    damaged
}

impl<'a> ReaderV2<'a> {
    fn new(earlier: &'a mut Earlier, known: &'a Facts, platform: &'a dyn Platform) -> Self {
        Self { earlier, known, platform, census: Census::default(), settings: None }
    }

    /// Adds anything but a table or a regret. Returns the ids of the results and trophies in it, or `None` if
    /// it is not sound.
    fn add_entry(&mut self, kind: &str, id: Option<Id>, text: &str, keys: Vec<String>) -> Option<Vec<Id>> {
        match kind {
            "result" => return Some(vec![self.add_result(&from_str(text).ok()?, keys).ok()?]),
            "cup" => return Some(vec![self.add_trophy(&from_str(text).ok()?, keys)?]),
            "name" => self.census.note_card(Person(id?), &from_str(text).ok()?),
            "settings" => self.settings = Some(from_str(text).ok()?),
            "puzzles" => self.earlier.solved.extend(from_str::<OldPuzzles>(text).ok()?.solved),
            _ => return None,
        }
        self.earlier.other_keys.extend(keys);
        Some(Vec::new())
    }

    /// Returns its id, or else the field that cannot be right.
    fn add_result(&mut self, old: &ResultV2, keys: Vec<String>) -> Result<Id, &'static str> {
        let &ResultV2 { id, at, rules, score, .. } = old;
        let players = BySeat::new(|seat| old.players[seat].id);
        let game = Some(old.origin.unwrap_or(id));
        let mut value =
            OldResult { id, game, at, order: None, rules, players, score, is_entered: false, moves: None };
        if let Some(field) = value.impossible_field() {
            return Err(field);
        }
        for named in &old.players.0 {
            self.census.note(named, old.version, at);
        }
        // The same id at another time is another ending of the game, and needs an id of its own. With a
        // friend it is the same ending, which each side dated by its own clock.
        let known_at = self.known.game(id).map(|(_, game)| game.at);
        if known_at.is_some_and(|known| known != at) && old.players.0.iter().all(|named| !named.friend) {
            value.id = Id(id.0 ^ Id(0).with(at).0);
        }
        let id = value.id;
        self.earlier.results.push(WithKeys { value, keys });
        Ok(id)
    }

    fn add_trophy(&mut self, old: &TrophyV2, keys: Vec<String>) -> Option<Id> {
        let value = Trophy { id: old.id, at: old.at, winner: old.winner.id.person()? };
        self.census.note(&old.winner, 2, old.at);
        self.earlier.trophies.push(WithKeys { value, keys });
        Some(old.id)
    }

    /// What the one offer to bring something back held is added, with a removal that hides it.
    fn add_regret(&mut self, regret: &Regret, table_now: Option<&TableV2>) {
        let of = match &*regret.undoes {
            "record" => Removed::Record,
            "result" => Removed::Result,
            "tournament" | "cup" => Removed::Game,
            _ => return,
        };
        let (mut ids, mut table) = (Vec::new(), None);
        for (kind, id, text) in regret.entries() {
            match kind {
                "table" => table = from_str::<TableV2>(&text).ok().or(table),
                "result" | "cup" | "name" => {
                    ids.extend(self.add_entry(kind, id, &text, Vec::new()).unwrap_or_default())
                }
                _ => {}
            }
        }
        if let Some(table) = &table {
            self.census.note_table(table);
            match (of, table_now) {
                (Removed::Game, _) => ids = Vec::from_iter(table::add_table(self, table, Vec::new(), false)),
                (Removed::Record, Some(now)) => self.census.pair_across_clear(table, now),
                _ => {}
            }
        }
        ids.compact_sort();
        ids.dedup();
        if let Some(first) = ids.first() {
            self.earlier
                .removals
                .push(OldRemoval { id: first.with(0), at: self.platform.now(), of, ids }.into());
        }
    }

    fn finish(mut self, table: Option<&TableV2>) {
        if let Some(old) = self.settings {
            let SettingsV2 { auto_clear, letters, sound, numbers, language, guided, helper } = old;
            let settings =
                Settings { auto_clear, letters, sound, numbers, language, guided, ..Settings::default() };
            self.earlier.settings.get_or_insert(settings);
            if let Some(person) = helper.and_then(|seat: Seat| table?.people[seat].id.person()) {
                self.census.give_helper(person);
            }
        }
        for (person, profile) in self.census.finish(self.platform) {
            self.earlier.profiles.entry(person).or_insert(profile.into());
        }
    }
}
