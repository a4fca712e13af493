//! Names, who is who, the record and its standings. The rules are in `docs/people.md`.

mod directory;
mod grouping;
mod name;
mod record;
mod standings;

use std::rc::Rc;

pub(crate) use directory::{Card, Directory};
pub use name::{NAME_LIMIT, NameError};
pub(crate) use name::{Name, likeness};
pub use record::Finished;
pub(crate) use record::{Record, Trophy};
pub(crate) use standings::Standings;
pub use standings::{Standing, Tally};

use crate::{id::Id, strength::Strength};

/// Someone with a record of their own, whatever they are called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Person(pub(crate) Id);

/// Anyone who can win a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Player {
    /// A person, here or on another device.
    Person(Person),
    /// The computer at one strength.
    Computer(Strength),
}

impl Player {
    /// The person, if it is one.
    pub fn person(self) -> Option<Person> {
        match self {
            Self::Person(person) => Some(person),
            Self::Computer(_) => None,
        }
    }

    /// A computer's name in saves, which no person may take.
    pub(crate) fn computer_name(strength: Strength) -> &'static str {
        match strength {
            Strength::Easy => "Easy computer",
            Strength::Medium => "Medium computer",
            Strength::Clever => "Clever computer",
            Strength::Hard => "Hard computer",
            Strength::Expert => "Expert computer",
        }
    }
}

/// What to call a player. The page puts the last two into the reader's language.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Called {
    /// A name that someone typed.
    Name(Rc<str>),
    /// "Player 1" and so on.
    Numbered(u32),
    /// The computer.
    Computer(Strength),
}
