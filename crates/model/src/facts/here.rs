//! What is on this device's board.

use rules::{BySeat, Seat};
use serde::{Deserialize, Serialize};

use super::{MatchKey, StoredGame};
use crate::{
    games::{Controller, Mode},
    id::Id,
    people::{Person, Player},
    platform::Platform,
    tournament::Tournament,
};

/// Which game is on the board, and who sat at this screen last. All tabs share it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Here {
    /// Whom `New game` offers. One of them waits while a computer or a friend has their seat.
    pub people: BySeat<Person>,
    /// The seat of the one who last played alone at this screen.
    pub side: Seat,
    pub(crate) shown: Shown,
    /// The board that shows when `shown` is not there: a new game, until a person acts in it; or what
    /// follows a game that was ended.
    pub(crate) blank: StoredGame,
}

/// Names the game on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shown {
    /// A tournament, here or with a friend.
    Game(Id),
    /// An event, the latest round of this copy of it, and the match that is being played.
    Event(Id, Id, Option<MatchKey>),
}

impl Here {
    /// Two people at an empty board.
    pub(crate) fn new(people: BySeat<Person>, board: &Tournament, platform: &dyn Platform) -> Self {
        let blank = StoredGame::new(Id::new(platform), people.map(Player::Person), board, platform.now());
        Self { people, side: Seat::Bee, shown: Shown::Game(blank.id), blank }
    }

    /// Everyone whom it names.
    pub(crate) fn seated(&self) -> impl Iterator<Item = Person> + use<> {
        self.people.0.into_iter().chain(self.blank.people())
    }

    /// Notes who sits at this screen in a game of this mode.
    pub(crate) fn seat(&mut self, mode: &Mode) {
        let side = match mode {
            Mode::Together(people) => {
                self.people = *people;
                return;
            }
            Mode::Event(_) => return,
            Mode::Computer { .. } | Mode::Friend(_) => {
                Seat::ALL.into_iter().find(|&seat| mode.controller(seat) == Controller::Here)
            }
        };
        let Some(side) = side else { return };
        let Player::Person(person) = mode.players()[side] else { return };
        // Someone who changes seats swaps with whoever waits.
        if self.people[side] != person && (side != self.side || self.people[side.other()] == person) {
            self.people.0.reverse();
        }
        self.people[side] = person;
        self.side = side;
    }

    /// Gives each place to whomever a function names for it.
    pub(crate) fn replace_people(&mut self, successor: &dyn Fn(Person) -> Person) {
        self.people = self.people.map(successor);
        self.blank.players = self.blank.players.map(|player| player.map(successor));
    }
}
