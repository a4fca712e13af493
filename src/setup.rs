//! What players choose: the next tournament's set-up, and their settings.

use serde::{Deserialize, Serialize};

use crate::rules::{Rules, Seat};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    /// Plays anywhere.
    Easy,
    /// Takes wins and blocks threats, but can be forked.
    Medium,
    /// Exact in Classic and Vanishing; a tree search in Ultimate.
    Expert,
}

impl Level {
    /// Every level, the weakest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Expert];

    /// The word for it in links and saves.
    pub fn word(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Expert => "expert",
        }
    }

    /// The inverse of [`Level::word`].
    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.word() == word)
    }

    /// Its name at the table and in the record.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "Easy computer",
            Self::Medium => "Medium computer",
            Self::Expert => "Expert computer",
        }
    }
}

/// What is fixed for the length of a tournament.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// The rules that it starts under.
    pub rules: Rules,
    /// The computer in the sunflower seat, or `None` for two people.
    pub computer: Option<Level>,
}

/// What can be changed at any time. Start from `Settings::default()`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// A finished round is cleared away after a pause.
    pub auto_clear: bool,
    /// Marks are shown as X and O.
    pub letters: bool,
    /// The seat that is asked before it plays a blunder.
    pub helper: Option<Seat>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { auto_clear: true, letters: false, helper: None }
    }
}
