//! The stored form. These types are a promise to players: to change one, raise
//! [`VERSION`] and go on reading the old form in `decode`. Format 2 is format 1
//! with more fields, so one set of types reads both. Pairs are bee, sunflower.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::spelling::{Spelled, Whole};
use crate::{
    game::{self, Language},
    id::Id,
    people::{self, Person},
    rules::{Rules, Seat},
    tournament::Level,
};

pub const VERSION: u64 = 2;

/// Marks a file as a backup of this game.
pub const GAME: &str = "bee-and-sunflower";

/// What every version of every entry can be read as.
#[derive(Deserialize)]
pub struct Header {
    pub version: Whole,
}

#[derive(Serialize, Deserialize)]
pub struct Table<'a> {
    pub version: Whole,
    pub id: Spelled<Id>,
    pub origin: Option<Spelled<Id>>,
    pub moment: Spelled<Id>,
    pub people: [Player<'a>; 2],
    /// The seat of the person at this screen. The computer has the other.
    pub side: Option<Spelled<Seat>>,
    pub computer: Option<Spelled<Level>>,
    #[serde(default)]
    pub friends: [Option<Player<'a>>; 2],
    pub link: Option<String>,
    pub opener: Spelled<Seat>,
    pub rounds: Vec<Round>,
    pub next_rules: Option<Spelled<Rules>>,
    pub next_computer: Option<Spelled<Level>>,
    pub won_at: Option<Whole>,
    pub cup: Option<Cup<'a>>,
    #[serde(default)]
    pub borrowed: bool,
    /// The digest of format 1's table when this one was written.
    pub follows: Option<Spelled<Id>>,
}

#[derive(Serialize, Deserialize)]
pub struct Round {
    pub rules: Spelled<Rules>,
    pub moves: Vec<Whole>,
    pub resigned: Option<Spelled<Seat>>,
}

#[derive(Serialize, Deserialize)]
pub struct Cup<'a> {
    pub entrants: Vec<Player<'a>>,
    /// For each decided match, the winning seat and the rounds that it conceded.
    pub verdicts: Vec<(Spelled<Seat>, Option<Whole>)>,
    pub award: Option<(Spelled<Id>, Whole)>,
}

#[derive(Serialize, Deserialize)]
pub struct Player<'a> {
    pub id: Spelled<people::Player>,
    pub name: Cow<'a, str>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub friend: bool,
}

#[derive(Serialize, Deserialize)]
pub struct TournamentResult<'a> {
    pub version: Whole,
    pub id: Spelled<Id>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub origin: Option<Spelled<Id>>,
    pub at: Whole,
    pub rules: Spelled<Rules>,
    pub players: [Player<'a>; 2],
    pub score: [Whole; 2],
}

#[derive(Serialize, Deserialize)]
pub struct Trophy<'a> {
    pub version: Whole,
    pub id: Spelled<Id>,
    pub at: Whole,
    pub winner: Player<'a>,
}

#[derive(Serialize, Deserialize)]
pub struct Card {
    pub version: Whole,
    pub id: Option<Spelled<Person>>,
    pub name: String,
    pub named_at: Option<Whole>,
    #[serde(default)]
    pub joined: Vec<Spelled<Person>>,
    #[serde(default)]
    pub friend: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Settings {
    pub version: Whole,
    pub auto_clear: bool,
    pub letters: bool,
    pub helper: Option<Spelled<Seat>>,
    #[serde(default)]
    pub sound: bool,
    #[serde(default)]
    pub numbers: bool,
    pub language: Option<Spelled<Language>>,
    #[serde(default)]
    pub guided: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Puzzles {
    pub version: Whole,
    pub solved: Vec<Whole>,
}

#[derive(Serialize, Deserialize)]
pub struct Regret {
    pub version: Whole,
    pub undoes: Spelled<game::Regret>,
    /// Keys without the prefix, each with the text that it had or `null`.
    pub entries: Vec<(String, Option<String>)>,
}

#[derive(Serialize, Deserialize)]
pub struct Backup<'a> {
    pub game: String,
    pub version: Whole,
    pub table: Table<'a>,
    pub settings: Settings,
    pub puzzles: Option<Puzzles>,
    #[serde(default)]
    pub people: Vec<Card>,
    pub results: Vec<TournamentResult<'a>>,
    #[serde(default)]
    pub cups: Vec<Trophy<'a>>,
    /// Text that was set aside, for repair by hand. A restore passes over it.
    #[serde(skip_deserializing)]
    pub damaged: Vec<String>,
}
