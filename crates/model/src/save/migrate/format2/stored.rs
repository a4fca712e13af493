//! Formats 1 and 2, as they were written. Format 2 is format 1 with more fields, so one set of types reads both.

use rules::{BySeat, Level, Rules, Seat};
use serde::Deserialize;

use crate::{
    id::Id,
    people::{Name, Person, Player},
    save::migrate::format3::OldPuzzles,
    settings::Language,
    tournament::StoredRound,
};

/// The one game that those formats held.
#[derive(Deserialize)]
pub struct TableV2 {
    pub version: u32,
    pub id: Id,
    /// The id that it began with, which its copies share.
    pub origin: Option<Id>,
    pub moment: Id,
    pub people: BySeat<Named>,
    /// The seat of the person at this screen. The computer has the other.
    pub side: Option<Seat>,
    pub computer: Option<Level>,
    #[serde(default)]
    pub friends: BySeat<Option<Named>>,
    /// A friend's game, as postcard in hex.
    pub link: Option<String>,
    pub opener: Seat,
    pub rounds: Vec<StoredRound>,
    pub won_at: Option<u64>,
    pub cup: Option<CupV2>,
    /// The digest of format 1's table when this one was written.
    pub follows: Option<Id>,
}

#[derive(Deserialize)]
pub struct CupV2 {
    /// In the order of the draw.
    pub entrants: Vec<Named>,
    /// For each decided match, the winning seat and the rounds that it conceded; none in a walkover.
    pub verdicts: Vec<(Seat, Option<u8>)>,
    /// The id and time of its trophy.
    pub award: Option<(Id, u64)>,
}

/// A player, and the name that serves until a card gives a later one.
#[derive(Deserialize)]
pub struct Named {
    pub id: Player,
    pub name: Name,
    #[serde(default)]
    pub friend: bool,
}

#[derive(Deserialize)]
pub struct ResultV2 {
    pub version: u32,
    pub id: Id,
    pub origin: Option<Id>,
    pub at: u64,
    pub rules: Rules,
    pub players: BySeat<Named>,
    pub score: BySeat<u8>,
}

#[derive(Deserialize)]
pub struct TrophyV2 {
    pub id: Id,
    pub at: u64,
    pub winner: Named,
}

/// Someone who was renamed or merged. In format 1 the id is only in the key.
#[derive(Deserialize)]
pub struct CardV2 {
    pub version: u32,
    pub id: Option<Person>,
    pub name: Name,
    pub named_at: Option<u64>,
    #[serde(default)]
    pub joined: Vec<Person>,
    #[serde(default)]
    pub friend: bool,
}

#[derive(Deserialize)]
pub struct SettingsV2 {
    pub auto_clear: bool,
    pub letters: bool,
    pub helper: Option<Seat>,
    #[serde(default)]
    pub sound: bool,
    #[serde(default)]
    pub numbers: bool,
    pub language: Option<Language>,
    #[serde(default)]
    pub guided: bool,
}

/// What `Bring back` would have written.
#[derive(Deserialize)]
pub struct Regret {
    pub undoes: String,
    /// Keys without the prefix, each with the text that it had, its two kinds of quote swapped.
    entries: Vec<(String, Option<String>)>,
}

#[derive(Deserialize)]
pub struct BackupV2 {
    pub table: TableV2,
    pub settings: SettingsV2,
    pub puzzles: Option<OldPuzzles>,
    #[serde(default)]
    pub people: Vec<CardV2>,
    pub results: Vec<ResultV2>,
    #[serde(default)]
    pub cups: Vec<TrophyV2>,
}

impl Regret {
    /// The kind, the id and the text of each entry.
    pub fn entries(&self) -> Vec<(&str, Option<Id>, String)> {
        let swap = |character| match character {
            '"' => '\'',
            '\'' => '"',
            other => other,
        };
        let mut entries = Vec::new();
        for (key, text) in &self.entries {
            let Some(text) = text else { continue };
            let name = key.trim_start_matches("2:");
            let (kind, id) = name.split_once(':').map_or((name, None), |(kind, id)| (kind, Id::parse(id)));
            entries.push((kind, id, text.chars().map(swap).collect()));
        }
        entries
    }
}

impl TableV2 {
    /// The two in its seats, and then the entrants of its cup.
    pub fn company(&self) -> impl Iterator<Item = &Named> {
        self.people.0.iter().chain(self.cup.iter().flat_map(|cup| &cup.entrants))
    }
}
