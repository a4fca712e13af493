//! The time that each seat has for a round. The page measures it, and the model only keeps the account.

use rules::{BySeat, Seat};
use serde::{Deserialize, Serialize};

/// The seconds for each seat in each round that players can choose.
pub const CLOCK_TIMES: [u16; 5] = [10, 30, 60, 120, 300];

/// A tournament's clock. Each round starts with the full time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    seconds: u16,
    /// The round that `spent` is about, counted from 0.
    round: usize,
    /// In milliseconds.
    spent: BySeat<u32>,
}

impl Clock {
    /// A clock that has not run.
    pub fn new(seconds: u16) -> Self {
        Self { seconds, round: 0, spent: BySeat([0, 0]) }
    }

    /// The full time, for each seat in each round.
    pub fn seconds(self) -> u16 {
        self.seconds
    }

    fn milliseconds(self) -> u32 {
        u32::from(self.seconds) * 1000
    }

    pub(super) fn left(self, round: usize, seat: Seat) -> u32 {
        let spent = if round == self.round { self.spent[seat] } else { 0 };
        self.milliseconds().saturating_sub(spent)
    }

    /// It only ever takes time away, so two tabs that measure one turn do not charge it twice.
    pub(super) fn run_down(&mut self, round: usize, seat: Seat, left: u32) {
        if round != self.round {
            *self = Self { round, ..Self::new(self.seconds) };
        }
        self.spent[seat] = self.spent[seat].max(self.milliseconds().saturating_sub(left));
    }
}
