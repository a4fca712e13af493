use crate::id::Id;

/// Something that is out of sight, and can be brought back. It stays so until `Clear for good`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Removal {
    /// The id of the game or of the result. A clear has one of its own.
    pub id: Id,
    /// When it was made.
    pub at: u64,
    /// What kind of thing went.
    pub of: Removed,
    /// The game, or the results, trophies and finished events.
    pub ids: Vec<Id>,
}

/// What a [`Removal`] took away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Removed {
    /// A game was ended.
    Game,
    /// One result was removed.
    Result,
    /// The record was cleared.
    Record,
}
