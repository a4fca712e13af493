//! How well a person does against the computer, under each rule set.

mod note;

use std::collections::BTreeMap;

pub use note::RoundNote;
use rules::{Level, Rating, Rules};

/// A person's rating under one rule set, and their tournaments against each level.
#[derive(Clone, Debug, PartialEq)]
pub struct Skill {
    /// The rules that it is about.
    pub rules: Rules,
    /// The rating now.
    pub rating: Rating,
    /// The rating after each round that counted, and when that round's game was last played.
    pub history: Vec<(u64, u32)>,
    /// Only the levels against which a tournament was finished.
    pub levels: BTreeMap<Level, LevelRecord>,
    /// Whether they have finished any round, counted or not.
    pub has_met: bool,
}

/// A person's tournaments against one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LevelRecord {
    /// How many they won.
    pub won: u32,
    /// How many they lost.
    pub lost: u32,
    /// In one that they won, no round was won with help.
    pub is_beaten: bool,
}

impl Skill {
    pub(crate) fn new(rules: Rules) -> Self {
        Self {
            rules,
            rating: Rating::default(),
            history: Vec::new(),
            levels: BTreeMap::new(),
            has_met: false,
        }
    }

    pub(crate) fn add_round(&mut self, note: RoundNote, level: Level, at: u64) {
        self.has_met |= note.result.is_some();
        if let Some(result) = note.rated_result() {
            self.rating = self.rating.after(note.matched.unwrap_or(level.strength()), result);
            self.history.push((at, self.rating.points()));
        }
    }

    /// Whether they have won a tournament against a level, unaided.
    pub fn has_beaten(&self, level: Level) -> bool {
        self.levels.get(&level).is_some_and(|record| record.is_beaten)
    }
}
