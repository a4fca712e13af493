//! What a search learns about the network's mistakes.

use rules::{Cell, Ultimate, mix};

use crate::network::Pattern;

const SLOTS: usize = 1 << 14;
/// How far one finding moves a correction.
const RATE: f32 = 0.086;

/// How much better than the network's guess it has lately proved to send a seat to a board with
/// some pattern. The same few boards turn up all over one search, and mislead it in the same way.
pub struct Corrections(Vec<f32>);

impl Corrections {
    pub fn new() -> Self {
        Self(vec![0.0; SLOTS])
    }

    pub fn clear(&mut self) {
        self.0.fill(0.0);
    }

    /// The correction for a move to a cell, given the position after it.
    #[inline]
    pub fn get(&self, cell: Cell, after: &Ultimate) -> f32 {
        self.0[slot(cell, after)]
    }

    pub fn learn(&mut self, cell: Cell, after: &Ultimate, error: f32) {
        let correction = &mut self.0[slot(cell, after)];
        *correction += RATE * (error - *correction);
    }
}

#[inline]
fn slot(board: Cell, position: &Ultimate) -> usize {
    let mover = position.mover();
    let pattern = Pattern::new(position, position.mover(), board);
    mix(0, pattern.key() << 5 | (board as u64) << 1 | mover as u64) as usize % SLOTS
}
