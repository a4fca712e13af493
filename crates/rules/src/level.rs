use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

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
}

impl Level {
    /// Every level, the weakest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Clever, Self::Hard, Self::Expert];

    /// The word for it in links, saves and engine commands.
    pub fn word(self) -> &'static str {
        self.into()
    }

    /// The next one up.
    pub fn stronger(self) -> Option<Self> {
        Self::ALL.iter().copied().find(|&other| other > self)
    }
}
