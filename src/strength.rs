use serde::{Deserialize, Serialize};

/// How well the computer plays. Each strength has a record of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Strength {
    /// Plays anywhere.
    Easy,
    /// Takes wins and blocks threats, but can be forked.
    Medium,
    /// Looks a little way ahead.
    Clever,
    /// Looks further, but not to the end.
    Hard,
    /// Exact in Classic and Vanishing; a timed search in Ultimate.
    Expert,
}

impl Strength {
    /// Every strength, the weakest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Clever, Self::Hard, Self::Expert];

    /// The word for it in links, saves and engine commands.
    pub fn word(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Clever => "clever",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }

    /// The inverse of [`Strength::word`].
    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|strength| strength.word() == word)
    }

    /// The next one up.
    pub fn stronger(self) -> Option<Self> {
        Self::ALL.iter().copied().find(|&other| other > self)
    }
}
