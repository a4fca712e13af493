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

/// One of seven steps, from Monday's puzzle to Sunday's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Difficulty(u8);

impl Difficulty {
    /// How many steps there are.
    pub const STEPS: u8 = WEEK.len() as u8;

    /// That of a day's puzzle, counted from 1 January 1970.
    pub fn of_day(day: u32) -> Self {
        Self(((day % 7 + FIRST_WEEKDAY) % 7) as u8)
    }

    /// From 1 to [`Difficulty::STEPS`].
    pub fn step(self) -> u8 {
        self.0 + 1
    }

    /// A step up, if there is one.
    #[must_use]
    pub fn harder(self) -> Self {
        Self((self.0 + 1).min(Self::STEPS - 1))
    }

    /// A step down, if there is one.
    #[must_use]
    pub fn easier(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    fn task(self) -> (Rules, u8) {
        WEEK[usize::from(self.0) % WEEK.len()]
    }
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
