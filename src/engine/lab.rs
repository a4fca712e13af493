//! What the trainer needs of the engine's insides. None of it is a stable API.

pub use super::{
    network::{
        Estimate, HIDDEN, HIDDEN_ONE, Network, OUTPUT_ONE, ROWS, Weights,
        inputs::{INPUTS, TARGETS, active_inputs, rearranged},
        squash,
    },
    rng::Rng,
    search::{Search, Style},
};
