//! What is chosen before an event begins.

use std::{collections::BTreeSet, ops::RangeInclusive};

use rules::{Rules, Seat};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::EventError;
use crate::{people::Person, tournament::Tournament};

/// The most characters in an event's title.
pub const TITLE_LIMIT: usize = 40;

/// A title on one line, cut to [`TITLE_LIMIT`]. It may be empty.
pub fn tidy_title(text: &str) -> String {
    let words =
        text.split(|each: char| each.is_whitespace() || each.is_control()).filter(|word| !word.is_empty());
    let title = String::from_iter(Vec::from_iter(words).join(" ").chars().take(TITLE_LIMIT));
    title.trim_end().to_owned()
}

/// The two kinds of event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum EventKind {
    /// A knockout.
    Cup,
    /// Everyone plays in every round.
    League,
}

impl EventKind {
    /// How many people it takes.
    pub fn entrants(self) -> RangeInclusive<usize> {
        match self {
            Self::Cup => 3..=64,
            Self::League => 3..=256,
        }
    }

    /// The word for it in the page's attributes and catalogues.
    pub fn word(self) -> &'static str {
        self.into()
    }

    pub(crate) fn check(self, people: &[Person]) -> Result<(), EventError> {
        if people.len() < *self.entrants().start() {
            Err(EventError::TooFew)
        } else if people.len() > *self.entrants().end() {
            Err(EventError::TooMany(self))
        } else if BTreeSet::from_iter(people).len() < people.len() {
            Err(EventError::AlreadyEntered)
        } else {
            Ok(())
        }
    }
}

/// How each match of an event is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// The rules of its rounds.
    pub rules: Rules,
    /// The rounds that win it: 1, 2 or 3.
    pub wins: u8,
}

impl Terms {
    /// A match before its first move, which is the bee's.
    pub fn empty_board(self) -> Tournament {
        Tournament::first_to(self.wins, self.rules, Seat::Bee)
    }
}
