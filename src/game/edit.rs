//! What a change tells the session that saves it.

use crate::{id::Id, people::Person};

/// What [`Change::BringBack`](crate::game::Change::BringBack) would undo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Regret {
    /// A tournament was ended with no champion.
    Tournament,
    /// A round was resigned.
    Resignation,
    /// The record was cleared.
    Record,
    /// A cup was ended with no winner.
    Cup,
    /// A match of the cup was given away.
    Walkover,
    /// Someone in the record was renamed.
    Rename,
    /// Two people were made one.
    Join,
    /// A result was removed.
    Result,
    /// A backup was restored.
    Restore,
}

/// A piece of a game that changes, and is saved, on its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Part {
    Table,
    Settings,
    Puzzles,
    Result(Id),
    Trophy(Id),
    Card(Person),
}

/// What a change does to the offer to bring something back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Offer {
    Keep,
    End,
    Make(Regret),
}

pub(crate) struct Edit {
    /// What changed, in the order to save it.
    pub parts: Vec<Part>,
    pub offer: Offer,
}

impl Edit {
    pub fn of(parts: Vec<Part>) -> Self {
        Self { parts, offer: Offer::Keep }
    }

    pub fn regrettable(parts: Vec<Part>, regret: Regret) -> Self {
        Self { parts, offer: Offer::Make(regret) }
    }
}
