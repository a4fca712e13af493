//! What a device remembers of the puzzles that were played for practice.

use rules::{Position, Rules, Seat, mix};
use serde::{Deserialize, Serialize};

/// How many solved puzzles are remembered.
const REMEMBERED: usize = 200;

/// The player's choice of rules, their level in each, and the puzzles that they have solved.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Practice {
    /// With none, the rules take turns.
    pub rules: Option<Rules>,
    /// In the order of [`Rules::ALL`].
    levels: [u8; 3],
    /// A digest of each position, the latest last.
    solved: Vec<u32>,
}

impl Practice {
    /// 0 until a puzzle of these rules has been solved.
    pub fn level(&self, rules: Rules) -> u8 {
        self.levels[rules as usize]
    }

    /// Sets the level of the next puzzle of these rules.
    pub fn set_level(&mut self, rules: Rules, level: u8) {
        self.levels[rules as usize] = level;
    }

    /// Whether the puzzle that starts from a position is among those solved lately.
    pub fn has_solved(&self, position: &Position) -> bool {
        self.solved.contains(&digest(position))
    }

    /// Notes a solved puzzle, and forgets the oldest if there are too many.
    pub fn add_solved(&mut self, position: &Position) {
        self.solved.retain(|&each| each != digest(position));
        self.solved.push(digest(position));
        self.solved.drain(..self.solved.len().saturating_sub(REMEMBERED));
    }
}

fn digest(position: &Position) -> u32 {
    let squares = position.squares().map(|square| {
        let mark = position.mark(square).map_or(0, |seat| 1 + u64::from(seat == Seat::Bee));
        mark + 3 * u64::from(position.age(square).unwrap_or(0))
    });
    squares.fold(0, mix) as u32
}
