//! Values that are stored as one word.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{
    host::Id,
    players::Player,
    rules::{Rules, Seat},
    setup::Level,
};

/// Stores a value by its spelling, so that renaming or reordering the model's
/// variants cannot change the format.
#[derive(Clone, Copy)]
pub struct Word<T>(pub T);

pub trait Spelled: Copy {
    fn spell(self) -> String;
    fn read(word: &str) -> Option<Self>;
}

impl<T: Spelled> Serialize for Word<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0.spell())
    }
}

impl<'de, T: Spelled> Deserialize<'de> for Word<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        T::read(&String::deserialize(deserializer)?).map(Self).ok_or_else(|| D::Error::custom("unknown word"))
    }
}

macro_rules! spelled_by_word {
    ($($name:ty),*) => {$(
        impl Spelled for $name {
            fn spell(self) -> String {
                self.word().into()
            }

            fn read(word: &str) -> Option<Self> {
                Self::from_word(word)
            }
        }
    )*};
}

spelled_by_word!(Level, Rules, Seat);

impl Spelled for Id {
    fn spell(self) -> String {
        self.to_string()
    }

    fn read(word: &str) -> Option<Self> {
        Self::parse(word)
    }
}

/// A person by their id, and a computer by its level.
impl Spelled for Player {
    fn spell(self) -> String {
        match self {
            Self::Person(id) => id.spell(),
            Self::Computer(level) => level.spell(),
        }
    }

    fn read(word: &str) -> Option<Self> {
        Id::read(word).map(Self::Person).or_else(|| Level::read(word).map(Self::Computer))
    }
}
