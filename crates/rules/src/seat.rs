use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

/// One of the two places at the table, and the mark that it plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, EnumString, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Seat {
    /// 🐝
    Bee,
    /// 🌻
    Sunflower,
}

impl Seat {
    /// Both seats, the bee first.
    pub const ALL: [Self; 2] = [Self::Bee, Self::Sunflower];

    /// The seat across the table.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::Bee => Self::Sunflower,
            Self::Sunflower => Self::Bee,
        }
    }

    /// The word for it in saves and in the page's attributes.
    pub fn word(self) -> &'static str {
        self.into()
    }
}

/// One value for each seat, the bee's first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BySeat<T>(pub [T; 2]);

impl<T> BySeat<T> {
    /// Asks for each seat's value.
    pub fn new(value: impl FnMut(Seat) -> T) -> Self {
        Self(Seat::ALL.map(value))
    }

    /// Each seat's value, passed through a function.
    pub fn map<U>(self, function: impl FnMut(T) -> U) -> BySeat<U> {
        BySeat(self.0.map(function))
    }

    /// The first seat whose value passes the test.
    pub fn find(&self, test: impl Fn(&T) -> bool) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| test(&self[seat]))
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat as usize]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat as usize]
    }
}
