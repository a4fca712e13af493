//! How single values are written in JSON.

use std::{fmt, marker::PhantomData};

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{Error, Visitor},
};

use crate::{
    game::{Language, Regret},
    id::Id,
    people::{Person, Player},
    rules::{Rules, Seat},
    tournament::Level,
};

/// A value that is stored as one word, so that renaming or reordering the
/// model's variants cannot change the format.
#[derive(Clone, Copy)]
pub struct Spelled<T>(pub T);

pub trait Spell: Copy {
    /// What an error says was expected.
    const KIND: &str;

    fn spell(self) -> String;
    fn read(word: &str) -> Option<Self>;
}

impl<T: Spell> Serialize for Spelled<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0.spell())
    }
}

impl<'de, T: Spell> Deserialize<'de> for Spelled<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Speller(PhantomData))
    }
}

struct Speller<T>(PhantomData<T>);

impl<T: Spell> Visitor<'_> for Speller<T> {
    type Value = Spelled<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(T::KIND)
    }

    fn visit_str<E: Error>(self, word: &str) -> Result<Spelled<T>, E> {
        T::read(word).map(Spelled).ok_or_else(|| E::custom("an unknown word"))
    }
}

macro_rules! spell {
    ($($name:ty, $kind:literal, $spell:expr, $read:expr;)*) => {$(
        impl Spell for $name {
            const KIND: &str = $kind;

            fn spell(self) -> String {
                ($spell)(self).to_string()
            }

            fn read(word: &str) -> Option<Self> {
                ($read)(word)
            }
        }
    )*};
}

spell! {
    Rules, "a rule set", Rules::word, |word: &str| word.parse::<Rules>().ok();
    Seat, "a seat", Seat::word, |word: &str| word.parse::<Seat>().ok();
    Level, "a level", Level::word, |word: &str| word.parse::<Level>().ok();
    Id, "an id", std::convert::identity, Id::parse;
    Person, "an id", |person: Person| person.0, |word| Id::parse(word).map(Person);
    Language, "a language tag", |language: Language| language.as_str().to_owned(), Language::new;
}

/// A person by their id, and a computer by its strength.
impl Spell for Player {
    const KIND: &str = "an id or a level";

    fn spell(self) -> String {
        match self {
            Self::Person(person) => person.spell(),
            Self::Computer(strength) => strength.spell(),
        }
    }

    fn read(word: &str) -> Option<Self> {
        Person::read(word).map(Self::Person).or_else(|| Level::read(word).map(Self::Computer))
    }
}

const REGRETS: [(Regret, &str); 9] = [
    (Regret::Tournament, "tournament"),
    (Regret::Resignation, "resignation"),
    (Regret::Record, "record"),
    (Regret::Cup, "cup"),
    (Regret::Walkover, "walkover"),
    (Regret::Rename, "rename"),
    (Regret::Join, "join"),
    (Regret::Result, "result"),
    (Regret::Restore, "restore"),
];

impl Spell for Regret {
    const KIND: &str = "something to bring back";

    fn spell(self) -> String {
        REGRETS.iter().find(|each| each.0 == self).map_or("", |each| each.1).into()
    }

    fn read(word: &str) -> Option<Self> {
        REGRETS.iter().find(|each| each.1 == word).map(|each| each.0)
    }
}

/// A whole number, however a tool has spelled it in a backup: `1`, `1.0` or `1.79e12`.
#[derive(Clone, Copy, Default, PartialEq, Serialize)]
pub struct Whole(pub u64);

impl Whole {
    /// The last instant that a JavaScript `Date` can show. A float holds every whole number up to it.
    const MAX: u64 = 8_640_000_000_000_000;
}

impl<'de> Deserialize<'de> for Whole {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_u64(Counter)
    }
}

struct Counter;

impl Visitor<'_> for Counter {
    type Value = Whole;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a whole number")
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Whole, E> {
        if number <= Whole::MAX { Ok(Whole(number)) } else { Err(E::custom("too large a number")) }
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Whole, E> {
        if number as u64 as f64 == number {
            self.visit_u64(number as u64)
        } else {
            Err(E::custom("a fraction"))
        }
    }
}
