//! One move in the search, and what is known of it.

use std::ops::Range;

use rules::{Cell, Square};

use crate::evaluation::Evaluation;

/// The value of a move that wins the round. A proven win is worth one less for
/// each further ply, and so is always far above any estimate.
pub const WIN: f32 = 100.0;
pub const LEAST_WIN: f32 = 10.0;

/// A move, and what it is worth to the seat that made it.
#[derive(Clone, Copy)]
pub struct Node {
    /// Where the replies are. Moves that lead to one position share them.
    pub first_child: u32,
    pub child_count: u8,
    pub board: Cell,
    pub cell: Cell,
    /// Whether `value` is exact.
    pub proven: bool,
    pub visits: u32,
    /// The value if both sides follow the best line found.
    pub value: f32,
    /// The average of all the values found below it.
    pub mean: f32,
    /// What the network alone made of it.
    pub first_guess: f32,
    /// How much a search could change that guess, where 1 is usual.
    pub volatility: f32,
}

impl Node {
    /// A move whose value is known.
    pub fn proven(board: Cell, cell: Cell, value: f32) -> Self {
        Self { proven: true, ..Self::guessed(board, cell, value) }
    }

    pub fn guessed(board: Cell, cell: Cell, value: f32) -> Self {
        Self {
            first_child: 0,
            child_count: 0,
            board,
            cell,
            proven: false,
            visits: 1,
            value,
            mean: value.clamp(-1.0, 1.0),
            first_guess: value,
            volatility: 1.0,
        }
    }

    pub fn square(&self) -> Square {
        Square { board: Some(self.board), cell: self.cell }
    }

    pub fn children(&self) -> Range<usize> {
        self.first_child as usize..self.first_child as usize + usize::from(self.child_count)
    }

    pub fn is_decided(&self) -> bool {
        self.value.abs() > LEAST_WIN
    }

    /// The best line is sharp but noisy, and the mean steady but slow, so both count.
    pub fn score(&self) -> f32 {
        if self.proven { self.value } else { 0.5 * (self.value + self.mean) }
    }

    pub fn estimate(&self) -> Evaluation {
        Evaluation::Chance((500.0 + 500.0 * self.score().clamp(-1.0, 1.0)) as u16)
    }

    /// What a proven node is worth.
    pub fn proof(&self) -> Evaluation {
        let plies = (WIN + 1.0 - self.value.abs()) as u8;
        if !self.is_decided() {
            Evaluation::Draw
        } else if self.value > 0.0 {
            Evaluation::Win(plies)
        } else {
            Evaluation::Loss(plies)
        }
    }

    pub fn record(&mut self, sample: Sample) {
        self.visits = self.visits.saturating_add(sample.count);
        self.mean += (sample.value - self.mean) * sample.count as f32 / self.visits as f32;
    }
}

/// The result of some simulations.
#[derive(Clone, Copy)]
pub struct Sample {
    pub count: u32,
    /// Their average.
    pub value: f32,
}
