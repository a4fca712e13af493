//! Three levels, and a computer that always has the sunflower seat.

use serde::{Deserialize, Serialize};

use crate::{Controller, Finished, Game, Player, Rules, Seat, Strength};

/// Three of the [`Strength`]s.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    /// Plays anywhere.
    Easy,
    /// Takes wins and blocks threats, but can be forked.
    Medium,
    /// Exact in Classic and Vanishing; a tree search in Ultimate.
    Expert,
}

impl Level {
    /// Every level, the weakest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Expert];

    /// The word for it in links and saves.
    pub fn word(self) -> &'static str {
        Strength::from(self).word()
    }

    /// The inverse of [`Level::word`].
    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.word() == word)
    }

    /// Its name at the table and in the record.
    pub fn name(self) -> &'static str {
        Player::computer_name(self.into())
    }

    /// The strongest level that is no stronger.
    fn nearest(strength: Strength) -> Self {
        Self::ALL.into_iter().rfind(|&level| Strength::from(level) <= strength).unwrap_or(Self::Easy)
    }
}

impl From<Level> for Strength {
    fn from(level: Level) -> Self {
        match level {
            Level::Easy => Self::Easy,
            Level::Medium => Self::Medium,
            Level::Expert => Self::Expert,
        }
    }
}

/// The part of a [`Plan`](crate::Plan) that names rules and a level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// The rules that it starts under.
    pub rules: Rules,
    /// The computer, or `None` for two people.
    pub computer: Option<Level>,
}

impl Game {
    /// [`Game::called`], in English.
    pub fn name(&self, seat: Seat) -> &str {
        self.directory.text(self.table.players()[seat])
    }

    /// The name of [`Game::person_at`], in English.
    pub fn person(&self, seat: Seat) -> &str {
        self.directory.text(Player::Person(self.person_at(seat)))
    }

    /// The current name, in English, of whoever had a seat in a finished tournament.
    pub fn name_in(&self, finished: &Finished, seat: Seat) -> &str {
        self.directory.text(finished.players[seat])
    }

    /// The level nearest to the computer in a seat. See [`Game::controller`].
    pub fn computer_at(&self, seat: Seat) -> Option<Level> {
        match self.controller(seat) {
            Controller::Computer(strength) => Some(Level::nearest(strength)),
            _ => None,
        }
    }

    /// The level nearest to [`Game::to_reply`].
    pub fn computer_to_move(&self) -> Option<Level> {
        self.to_reply().map(Level::nearest)
    }

    /// How this tournament was set up. See [`Game::plan`].
    pub fn setup(&self) -> Setup {
        Setup {
            rules: self.table.rules(),
            computer: Seat::ALL.into_iter().find_map(|seat| self.computer_at(seat)),
        }
    }

    /// How the next tournament will be set up.
    pub fn next_setup(&self) -> Setup {
        let chosen = |(rules, computer): (Rules, Option<Strength>)| Setup {
            rules,
            computer: computer.map(Level::nearest),
        };
        self.table.next.map_or_else(|| self.setup(), chosen)
    }
}
