//! Puzzles: positions with a forced win, proven by exact search.
//!
//! Neither the network nor the clock has a part in them, so they are the same on every device.

pub(super) mod find;
pub(super) mod judge;

pub use judge::{Escape, Retort};
use rules::{Round, Rules, Seat};
use serde::{Deserialize, Serialize};

use crate::coach::Transcript;

/// From Monday to Sunday: the rules, and how many moves the win takes.
const WEEK: [(Rules, u8); 7] = [
    (Rules::Classic, 2),
    (Rules::Ultimate, 2),
    (Rules::Classic, 3),
    (Rules::Vanishing, 3),
    (Rules::Ultimate, 3),
    (Rules::Vanishing, 4),
    (Rules::Ultimate, 4),
];
/// 1 January 1970 was a Thursday.
const FIRST_WEEKDAY: u32 = 3;

/// A kind of puzzle: its rules, and how many moves the win takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Difficulty {
    rules: Rules,
    level: u8,
}

impl Difficulty {
    /// At level 1 the win takes two moves, and at each level above one more. A level out of range counts as the
    /// nearest.
    pub fn new(rules: Rules, level: u8) -> Self {
        Self { rules, level: level.clamp(1, Self::levels(rules)) }
    }

    /// That of a day's puzzle, counted from 1 January 1970.
    pub fn of_day(day: u32) -> Self {
        let (rules, moves) = WEEK[weekday(day) as usize];
        Self::new(rules, moves - 1)
    }

    /// How many levels some rules have.
    pub fn levels(rules: Rules) -> u8 {
        match rules {
            Rules::Classic => 2,
            Rules::Vanishing => 5,
            Rules::Ultimate => 3,
        }
    }

    /// The rules of the puzzle.
    pub fn rules(self) -> Rules {
        self.rules
    }

    /// From 1 to [`Difficulty::levels`].
    pub fn level(self) -> u8 {
        self.level
    }

    fn task(self) -> (Rules, u8) {
        (self.rules, self.level + 1)
    }
}

/// How many days a day comes after Monday.
pub fn weekday(day: u32) -> u32 {
    (day % 7 + FIRST_WEEKDAY) % 7
}

/// A position in which the bee moves, and wins by force.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    round: Transcript,
    moves: u8,
    origin: Origin,
}

/// Where a puzzle's position comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    /// Random play.
    Composed,
    /// A lost round, in which the loser had this win.
    OwnChance,
    /// A lost round, in which the winner had this win.
    OpponentsChance,
}

impl Puzzle {
    fn new(round: &Round, moves: u8, origin: Origin) -> Self {
        Self { round: Transcript::of(round).with_mover(Seat::Bee), moves, origin }
    }

    /// The round up to the puzzle's position. `None` only if the puzzle was damaged on its way.
    pub fn round(&self) -> Option<Round> {
        self.round.replay()
    }

    /// How many of the bee's moves the quickest win takes.
    pub fn moves(&self) -> u8 {
        self.moves
    }

    /// Where its position comes from.
    pub fn origin(&self) -> Origin {
        self.origin
    }
}
