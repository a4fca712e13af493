//! The names of the entries. All share a prefix, as the store may hold other
//! pages' keys too. Format 2 has keys of its own, which a tab that still runs
//! format 1 never reads, so that tab goes on saving.

use crate::{game::Part, id::Id, people::Person};

const PREFIX: &str = "bee-and-sunflower:";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    /// A part of the game, in format 2.
    Current(Part),
    /// A part of the game, in format 1.
    Legacy(Part),
    /// What `Bring back` would write.
    Regret,
    /// Damaged text that was set aside, under its digest.
    Damaged(Id),
}

impl Key {
    pub const TABLE: Self = Self::Current(Part::Table);
    pub const LEGACY_TABLE: Self = Self::Legacy(Part::Table);

    /// The key in the store.
    pub fn full(self) -> String {
        PREFIX.to_owned() + &self.short()
    }

    pub fn from_full(key: &str) -> Option<Self> {
        Self::from_short(key.strip_prefix(PREFIX)?)
    }

    /// The key without the prefix.
    pub fn short(self) -> String {
        let (format, part) = match self {
            Self::Current(part) => ("2:", part),
            Self::Legacy(part) => ("", part),
            Self::Regret => return "2:regret".into(),
            Self::Damaged(id) => return format!("damaged:{id}"),
        };
        let (kind, id) = match part {
            Part::Table => return format!("{format}table"),
            Part::Settings => return format!("{format}settings"),
            Part::Puzzles => return format!("{format}puzzles"),
            Part::Result(id) => ("result", id),
            Part::Trophy(id) => ("cup", id),
            Part::Card(Person(id)) => ("name", id),
        };
        format!("{format}{kind}:{id}")
    }

    pub fn from_short(key: &str) -> Option<Self> {
        let (current, key) = key.strip_prefix("2:").map_or((false, key), |key| (true, key));
        let (kind, id) = match key.split_once(':') {
            Some((kind, id)) => (kind, Some(Id::parse(id)?)),
            None => (key, None),
        };
        let part = match (kind, id, current) {
            ("regret", None, true) => return Some(Self::Regret),
            ("damaged", Some(id), false) => return Some(Self::Damaged(id)),
            ("table", None, _) => Part::Table,
            ("settings", None, _) => Part::Settings,
            ("puzzles", None, true) => Part::Puzzles,
            ("result", Some(id), _) => Part::Result(id),
            ("cup", Some(id), true) => Part::Trophy(id),
            ("name", Some(id), _) => Part::Card(Person(id)),
            _ => return None,
        };
        Some(if current { Self::Current(part) } else { Self::Legacy(part) })
    }

    /// The format version of what belongs under it.
    pub fn version(self) -> u64 {
        if matches!(self, Self::Legacy(_)) { 1 } else { super::format::VERSION }
    }
}
