//! What the trainer and the benchmarks need of the engine's insides. None of it is a stable API.

pub use super::{
    network::{
        Estimate, HIDDEN, HIDDEN_ONE, OUTPUT_ONE, OUTPUTS, ROWS, Weights,
        inputs::{BOARD_INPUTS, INPUTS, TARGETS, active_inputs, rearranged},
        squash,
    },
    rng::Rng,
    search::{Search, SearchStyle},
};
