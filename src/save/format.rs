//! The stored form. These types are a promise to players: to change one, raise
//! [`VERSION`] and migrate the old form in `decode`.
//!
//! They hold plain words and numbers, not the model's types, so that a change
//! to the model cannot change the format by accident. Pairs are bee, sunflower.

use serde::{Deserialize, Serialize};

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
    pub id: String,
    pub moment: String,
    pub people: [Player; 2],
    pub computer: Option<String>,
    pub opener: String,
    pub rounds: Vec<Round>,
    pub next_rules: String,
    pub next_computer: Option<String>,
    pub won_at: Option<u64>,
}

#[derive(Serialize, Deserialize)]
pub struct Round {
    pub rules: String,
    pub moves: Vec<u8>,
    pub resigned: Option<String>,
}

/// A computer's id is its level.
#[derive(Serialize, Deserialize)]
pub struct Player {
    pub id: String,
    pub name: String,
}

#[derive(Serialize, Deserialize)]
pub struct Finished {
    pub version: u64,
    pub id: String,
    pub at: u64,
    pub rules: String,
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
    pub helper: Option<String>,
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
