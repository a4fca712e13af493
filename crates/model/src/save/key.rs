//! The names of the entries. All share a prefix, as the store may hold other pages' keys too.

use std::fmt;

use strum::{EnumString, IntoStaticStr};

use super::FORMAT;
use crate::id::Id;

pub(super) const PREFIX: &str = "bee-and-sunflower:";

/// The id of an entry that there is only one of. It is left out of the key.
pub const ONLY: Id = Id(0);

/// What an entry holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    /// Which game is on the board.
    Current,
    /// The settings.
    Settings,
    /// The solved puzzles.
    Puzzles,
    /// What the latest restore changed.
    Restore,
    /// A game.
    Game,
    /// A cup or a league, under its game's id.
    Event,
    /// Everyone in the latest event.
    LastEntrants,
    /// A person's profile.
    Person,
    /// A finished tournament.
    Result,
    /// Its moves.
    Moves,
    /// An event's winner.
    Trophy,
    /// A removal.
    Removal,
    /// Text that could not be read, under its digest.
    Damaged,
    /// The same, from a game. It may hold a friend's invitation, so it stays out of backups.
    DamagedGame,
}

/// An entry's place in the store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(pub Kind, pub Id);

impl Key {
    /// `None` for a key of another page or another format.
    pub(super) fn parse(key: &str) -> Option<Self> {
        let (_, name) = split(key).filter(|&(format, _)| format == FORMAT)?;
        let (kind, id) = name.split_once(':').map_or((name, Some(ONLY)), |(kind, id)| (kind, Id::parse(id)));
        Some(Self(kind.parse().ok()?, id?))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(kind, id) = *self;
        write!(f, "{PREFIX}{FORMAT}:{}", <&str>::from(kind))?;
        if id == ONLY { Ok(()) } else { write!(f, ":{id}") }
    }
}

/// One of this game's keys, as its format and the rest. Those of format 1 have no number.
pub(super) fn split(key: &str) -> Option<(u32, &str)> {
    let name = key.strip_prefix(PREFIX)?;
    Some(
        name.split_once(':')
            .and_then(|(format, rest)| Some((format.parse().ok()?, rest)))
            .unwrap_or((1, name)),
    )
}
