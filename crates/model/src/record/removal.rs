use serde::{Deserialize, Serialize};

use crate::id::Id;

/// How long what was removed can be brought back.
pub const DAYS_KEPT: u32 = 30;

/// In milliseconds.
pub const DAY: u64 = 86_400_000;

/// The fact that something was removed. The thing itself stays where it is, so bringing it back only
/// drops this fact: that needs no room, and cannot touch what came since.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Removal {
    /// Its own id.
    pub id: Id,
    /// When it was made.
    pub at: u64,
    /// What kind of thing went.
    pub of: Removed,
    /// The game, or the results and trophies.
    pub ids: Vec<Id>,
}

/// What a [`Removal`] took away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Removed {
    /// A game was ended.
    Game,
    /// One result was removed.
    Result,
    /// The record was cleared.
    Record,
}

impl Removal {
    /// When what it removed is erased.
    pub fn expires_at(&self) -> u64 {
        self.at.saturating_add(u64::from(DAYS_KEPT) * DAY)
    }
}
