//! Ids.

use std::{collections::HashSet, fmt, hash::BuildHasherDefault};

use rules::{Mixer, mix};
use serde::{Deserialize, Serialize};

use crate::platform::Platform;

/// Tells one person, game or result from all others, across devices. It is stored as 16 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Id(pub u64);

impl Id {
    /// One that nothing else has.
    pub fn new(platform: &dyn Platform) -> Self {
        Self(platform.random())
    }

    /// The id that a text always gets.
    pub fn of_text(text: &str) -> Self {
        Self(text.bytes().map(u64::from).fold(0, mix))
    }

    /// Another id, which every device derives alike from this one and a number. It hides neither.
    #[must_use]
    pub fn with(self, number: u64) -> Self {
        Self(mix(self.0, number))
    }

    /// Reads exactly what `Display` writes, so that an id has one spelling.
    pub fn parse(text: &str) -> Option<Self> {
        if text.len() != 16 || !text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f')) {
            return None;
        }
        u64::from_str_radix(text, 16).ok().map(Self)
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl From<Id> for String {
    fn from(id: Id) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for Id {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("not an id")
    }
}

/// A set of ids. It needs no entropy, and hashes an id in one step.
pub(crate) type QuickSet<T> = HashSet<T, BuildHasherDefault<Mixer>>;
