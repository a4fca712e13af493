use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use crate::Strength;

/// How well the computer plays. Each level has a record of its own.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Level {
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
    /// As strong as its opponent, from round to round.
    Matched,
}

impl Level {
    /// Every level.
    pub const ALL: &[Self] =
        &[Self::Easy, Self::Medium, Self::Clever, Self::Hard, Self::Expert, Self::Matched];

    /// The levels of a fixed strength, the weakest first.
    pub const LADDER: &[Self] = &[Self::Easy, Self::Medium, Self::Clever, Self::Hard, Self::Expert];

    /// The word for it in links, saves and engine commands.
    pub fn word(self) -> &'static str {
        self.into()
    }

    /// Its place on the scale. That of `Matched` is where it starts against a newcomer.
    pub const fn strength(self) -> Strength {
        Strength::new(match self {
            Self::Easy => 0,
            Self::Medium | Self::Matched => 18,
            Self::Clever => 30,
            Self::Hard => 42,
            Self::Expert => 100,
        })
    }

    /// The next one up.
    pub fn stronger(self) -> Option<Self> {
        Self::LADDER.iter().copied().find(|&other| other > self)
    }

    /// The next one down.
    pub fn weaker(self) -> Option<Self> {
        Self::LADDER.iter().copied().find(|other| other.stronger() == Some(self))
    }
}
