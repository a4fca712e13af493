//! Reading the entries of formats 1 and 2.

use serde_json::{Value, from_str};

use super::{
    formats::{self, Regret, Table},
    people::Census,
};
use crate::{
    id::Id,
    people::Person,
    record::{TournamentResult, Trophy},
    save::{Puzzles, key, load::Loader},
};

const KINDS: [&str; 8] = ["table", "settings", "puzzles", "regret", "result", "cup", "name", "damaged"];

/// An old key's kind, and its id if it has one.
fn parse(key: &str) -> Option<(&str, Option<Id>)> {
    let (_, name) = key::split(key).filter(|(format, _)| (1..=2).contains(format))?;
    let (kind, id) = name.split_once(':').map_or((name, None), |(kind, id)| (kind, Id::parse(id)));
    KINDS.contains(&kind).then_some((kind, id))
}

/// Whether a key is one that waits to be migrated.
pub fn is_old(key: &str) -> bool {
    parse(key).is_some()
}

/// What was sound, each with the key that it came from. Format 1's entries come before format 2's.
#[derive(Default)]
pub struct OldStore {
    /// Each with the digest of its text.
    pub tables: Vec<(String, Table, Id)>,
    pub results: Vec<(String, TournamentResult)>,
    pub trophies: Vec<(String, Trophy)>,
    pub settings: Option<formats::Settings>,
    pub puzzles: Puzzles,
    pub regret: Option<Regret>,
    /// The keys of the cards, the settings, the puzzles and the regret.
    pub other_keys: Vec<String>,
}

impl OldStore {
    pub fn read(loader: &mut Loader, census: &mut Census) -> Self {
        let (mut old, mut keys) = (Self::default(), loader.tx.outbox.keys());
        keys.retain(|key| is_old(key));
        keys.sort_by_cached_key(|key| (key::split(key).map(|(format, _)| format), key.clone()));
        for key in keys {
            let text = loader.tx.outbox.get(&key).unwrap_or_default();
            if old.take(&key, &text, census).is_none() {
                // Text that was set aside long ago may have come from a friend's game too.
                let may_hold_invitation =
                    ["table", "regret", "damaged"].iter().any(|kind| key.contains(kind));
                let is_known = key.contains("damaged");
                loader.already_reported += usize::from(is_known);
                loader.is_newer |=
                    !is_known && from_str(&text).is_ok_and(|tree: Value| tree["version"].as_u64() > Some(2));
                loader.set_aside(&key, text, may_hold_invitation);
            }
        }
        old
    }

    /// The entries that the regret holds.
    pub fn removed(regret: &Regret, census: &mut Census) -> Self {
        let swap = |character| match character {
            '"' => '\'',
            '\'' => '"',
            other => other,
        };
        let mut old = Self::default();
        for (name, text) in regret.entries.iter().filter_map(|(name, text)| Some((name, text.as_ref()?))) {
            old.take(&format!("{}{name}", key::PREFIX), &String::from_iter(text.chars().map(swap)), census);
        }
        old
    }

    /// `None` if the entry is not sound.
    fn take(&mut self, key: &str, text: &str, census: &mut Census) -> Option<()> {
        let tree: Value =
            from_str(text).ok().filter(|tree: &Value| matches!(tree["version"].as_u64(), Some(1 | 2)))?;
        match parse(key)? {
            ("table", _) => {
                let table: Table = serde_json::from_value(tree).ok()?;
                table.plain_game(0)?;
                census.note_table(&table);
                self.tables.push((key.into(), table, Id::of_text(text)));
                return Some(());
            }
            ("result", id) => {
                let old: formats::Result = serde_json::from_value(tree).ok()?;
                let result = Some(old.convert())
                    .filter(|each| Some(each.id) == id && each.impossible_field().is_none())?;
                old.players.0.iter().for_each(|named| census.note(named, old.version, old.at));
                self.results.push((key.into(), result));
                return Some(());
            }
            ("cup", _) => {
                let old: formats::Trophy = serde_json::from_value(tree).ok()?;
                self.trophies.push((key.into(), old.convert()?));
                census.note(&old.winner, 2, old.at);
                return Some(());
            }
            ("name", id) => census.note_card(Person(id?), &serde_json::from_value(tree).ok()?),
            ("settings", _) => self.settings = Some(serde_json::from_value(tree).ok()?),
            ("puzzles", _) => self.puzzles = serde_json::from_value(tree).ok()?,
            ("regret", _) => self.regret = Some(serde_json::from_value(tree).ok()?),
            _ => return None,
        }
        self.other_keys.push(key.into());
        Some(())
    }
}
