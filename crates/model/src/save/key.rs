//! The names in the store. All share a prefix, as the store may hold other pages' keys too.

use std::fmt;

use super::FORMAT;
use crate::id::Id;

pub(super) const PREFIX: &str = "bee-and-sunflower:";

/// The key of the [`Head`](super::head::Head).
pub(super) const HEAD: &str = "bee-and-sunflower:4:head";

/// What the keys of earlier formats began with.
const EARLIER_KINDS: &str = "table cup name regret current settings puzzles restore game event last-entrants person \
    result moves trophy removal damaged damaged-game";

/// An entry's place in the store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct EntryKey {
    pub id: Id,
    /// The entry may hold a friend's invitation, so its text stays out of backups even when it is damaged.
    pub is_private: bool,
}

/// What a key is to this game.
pub(super) enum Key<'a> {
    Entry(EntryKey),
    /// Its format, its kind and its id, if it has one.
    Earlier(u32, &'a str, Option<Id>),
    Newer,
    /// The head, or another page's key.
    Other,
}

impl<'a> Key<'a> {
    pub fn parse(key: &'a str) -> Self {
        let Some(name) = key.strip_prefix(PREFIX) else { return Self::Other };
        // Those of format 1 have no number.
        let numbered = name.split_once(':').and_then(|(format, rest)| Some((format.parse().ok()?, rest)));
        let (format, name) = numbered.unwrap_or((1, name));
        if format > FORMAT {
            return Self::Newer;
        }
        if format == FORMAT {
            let private = name.strip_prefix("private:");
            let id = Id::parse(private.unwrap_or(name));
            return id.map_or(Self::Other, |id| Self::Entry(EntryKey { id, is_private: private.is_some() }));
        }
        let (kind, id) = name.split_once(':').map_or((name, None), |(kind, id)| (kind, Id::parse(id)));
        if EARLIER_KINDS.split(' ').any(|known| known == kind) {
            Self::Earlier(format, kind, id)
        } else {
            Self::Other
        }
    }
}

impl fmt::Display for EntryKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{PREFIX}{FORMAT}:{}{}", if self.is_private { "private:" } else { "" }, self.id)
    }
}
