//! Hints, the helper's warning, reviews and puzzles, checked against the rules alone.

#[path = "../support/computer.rs"]
mod computer;
mod definitions;
mod hints;
mod links;
mod puzzles;
mod review;
#[path = "../support/mod.rs"]
mod support;
