use serde::{Deserialize, Serialize};

/// How well the computer plays, from 0 (Easy) to 100 (Expert). Below 100 it is the same on every device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "u8", into = "u8")]
pub struct Strength(u8);

impl Strength {
    /// The expert's.
    pub const FULL: Self = Self(100);

    /// More than 100 counts as 100.
    pub const fn new(points: u8) -> Self {
        if points < Self::FULL.0 { Self(points) } else { Self::FULL }
    }
}

impl From<u8> for Strength {
    fn from(points: u8) -> Self {
        Self::new(points)
    }
}

impl From<Strength> for u8 {
    fn from(strength: Strength) -> Self {
        strength.0
    }
}
