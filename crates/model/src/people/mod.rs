//! Names, and who is who. The rules are in `docs/people.md`.

mod directory;
mod name;

use std::rc::Rc;

pub use directory::{People, Profile};
pub use name::{NAME_LIMIT, Name, NameError, likeness};
use rules::Level;
use serde::{Deserialize, Serialize};

use crate::id::Id;

/// Someone with a record of their own, whatever they are called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Person(pub Id);

impl Person {
    /// Sits in for a friend who has not given a name yet, and is shown with this number.
    pub(crate) fn awaited(number: u32) -> Self {
        Self(Id::of_text("an awaited friend").with(number.into()))
    }
}

/// Anyone who can win a tournament. A person is stored as their id, and a computer as its level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Player {
    /// A person, here or on another device.
    Person(Person),
    /// The computer at one level.
    Computer(Level),
}

impl Player {
    /// The person, if it is one.
    pub fn person(self) -> Option<Person> {
        match self {
            Self::Person(person) => Some(person),
            Self::Computer(_) => None,
        }
    }

    /// The same computer, or the person whom a function gives for this one.
    pub(crate) fn map(self, other: impl FnOnce(Person) -> Person) -> Self {
        match self {
            Self::Person(person) => Self::Person(other(person)),
            Self::Computer(_) => self,
        }
    }

    /// A computer's English name, which no person may take.
    pub(crate) fn computer_name(level: Level) -> &'static str {
        match level {
            Level::Easy => "Easy computer",
            Level::Medium => "Medium computer",
            Level::Clever => "Clever computer",
            Level::Hard => "Hard computer",
            Level::Expert => "Expert computer",
            Level::Matched => "Matched computer",
        }
    }
}

impl From<Player> for String {
    fn from(player: Player) -> Self {
        match player {
            Player::Person(person) => person.0.into(),
            Player::Computer(level) => level.word().into(),
        }
    }
}

impl TryFrom<String> for Player {
    type Error = &'static str;

    fn try_from(word: String) -> Result<Self, Self::Error> {
        let person = Id::parse(&word).map(|id| Self::Person(Person(id)));
        person.or_else(|| word.parse().ok().map(Self::Computer)).ok_or("neither an id nor a level")
    }
}

/// What to call a player. The page puts the last two into the reader's language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DisplayName {
    /// A name that someone typed.
    Name(Rc<str>),
    /// "Player 1" and so on.
    Numbered(u32),
    /// The computer.
    Computer(Level),
}
