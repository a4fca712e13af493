//! Seeded chance and short ways to write a round, for every test program.

#![allow(dead_code, reason = "each test program uses its own share")]

use std::{
    cell::Cell,
    hash::{DefaultHasher, Hash, Hasher},
};

use proptest::test_runner::{Config, RngSeed};
use rules::{Round, Rules, Seat, Square};

pub const DRAW: &str = "1 2 3 5 4 6 8 7 9";

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A count that never repeats within a test.
pub fn tick() -> u64 {
    thread_local!(static TICKS: Cell<u64> = const { Cell::new(0) });
    TICKS.replace(TICKS.get() + 1)
}

pub fn random() -> u64 {
    let mut hasher = DefaultHasher::new();
    ("seed", tick()).hash(&mut hasher);
    hasher.finish()
}

pub fn any_of(squares: impl Iterator<Item = Square>) -> Option<Square> {
    let squares: Vec<Square> = squares.collect();
    squares.get(random() as usize % squares.len().max(1)).copied()
}

pub fn square(number: u8) -> Square {
    number.try_into().unwrap()
}

pub fn squares(moves: &str) -> impl Iterator<Item = Square> {
    moves.split_whitespace().map(|number| square(number.parse().unwrap()))
}

pub fn round(rules: Rules, moves: &str) -> Round {
    let mut round = Round::new(rules, Seat::Bee);
    squares(moves).for_each(|square| round.play(square).unwrap());
    round
}
