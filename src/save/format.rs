//! The stored form. These types are a promise to players: to change one, raise
//! [`VERSION`] and migrate the old form in `decode`. Pairs are bee, sunflower.

use serde::{Deserialize, Serialize};

use super::word::Word;
use crate::{
    host::Id,
    players,
    rules::{Rules, Seat},
    setup::Level,
};

pub const VERSION: u64 = 1;

/// Marks a file as a backup of this game.
pub const GAME: &str = "bee-and-sunflower";

/// What every version of every entry, and of the backup, can be read as.
#[derive(Deserialize)]
pub struct Header {
    pub version: u64,
    pub game: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Table {
    pub version: u64,
    pub id: Word<Id>,
    pub moment: Word<Id>,
    pub people: [Player; 2],
    pub computer: Option<Word<Level>>,
    pub opener: Word<Seat>,
    pub rounds: Vec<Round>,
    pub next_rules: Word<Rules>,
    pub next_computer: Option<Word<Level>>,
    pub won_at: Option<u64>,
}

#[derive(Serialize, Deserialize)]
pub struct Round {
    pub rules: Word<Rules>,
    pub moves: Vec<u8>,
    pub resigned: Option<Word<Seat>>,
}

#[derive(Serialize, Deserialize)]
pub struct Player {
    pub id: Word<players::Player>,
    pub name: String,
}

#[derive(Serialize, Deserialize)]
pub struct Finished {
    pub version: u64,
    pub id: Word<Id>,
    pub at: u64,
    pub rules: Word<Rules>,
    pub players: [Player; 2],
    pub score: [u8; 2],
}

#[derive(Serialize, Deserialize)]
pub struct Name {
    pub version: u64,
    pub name: String,
}

#[derive(Serialize, Deserialize)]
pub struct Settings {
    pub version: u64,
    pub auto_clear: bool,
    pub letters: bool,
    pub helper: Option<Word<Seat>>,
}

#[derive(Serialize, Deserialize)]
pub struct Backup {
    pub game: String,
    pub version: u64,
    pub table: Table,
    pub settings: Settings,
    pub results: Vec<Finished>,
    /// Text that was set aside, for repair by hand. A restore passes over it.
    #[serde(skip_deserializing)]
    pub damaged: Vec<String>,
}
