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
pub use record::TournamentResult;
pub(crate) use record::{Record, Trophy};
pub(crate) use standings::Standings;
pub use standings::{Standing, Tally};

use crate::{id::Id, tournament::Level};

/// Someone with a record of their own, whatever they are called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Person(pub(crate) Id);

/// Anyone who can win a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Player {
    /// A person, here or on another device.
    Person(Person),
    /// The computer at one strength.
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

    /// A computer's name in saves, which no person may take.
    pub(crate) fn computer_name(strength: Level) -> &'static str {
        match strength {
            Level::Easy => "Easy computer",
            Level::Medium => "Medium computer",
            Level::Clever => "Clever computer",
            Level::Hard => "Hard computer",
            Level::Expert => "Expert computer",
        }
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
