//! The learned evaluation of Ultimate: one hidden layer, in 16-bit integers.

mod evaluator;
pub mod inputs;
mod options;
mod outlook;
mod pattern;

use std::{array, sync::LazyLock};

use wide::{f32x4, i16x16};

use self::inputs::{INPUTS, TARGETS};
pub(super) use self::{evaluator::Evaluator, outlook::Outlook, pattern::Pattern};

/// The width of the hidden layer.
pub const HIDDEN: usize = 256;
/// A hidden unit's 1.0: the largest number whose square fits in an `i16`.
pub const HIDDEN_ONE: i16 = 181;
/// An output weight's 1.0.
pub const OUTPUT_ONE: i16 = 512;
/// One for each part of an [`Estimate`].
pub const OUTPUTS: usize = 3;
/// The rows of weights: one for each input, then the outputs for each target.
pub const ROWS: usize = INPUTS + OUTPUTS * TARGETS;
/// A stored row is a multiplier, and then a signed byte for each hidden unit.
pub type Weights = [u8; ROWS * (1 + HIDDEN)];

static SHIPPED: LazyLock<Network> = LazyLock::new(|| Network::new(include_bytes!("weights.bin")));

/// The units in one vector. Processors with narrower vectors use several for it.
const LANES: usize = 16;
/// A number for each hidden unit.
type HiddenRow = [i16x16; HIDDEN / LANES];

/// What the network expects of a position.
#[derive(Clone, Copy)]
pub struct Estimate {
    /// For the mover, from -1 (a loss) to 1 (a win).
    pub value: f32,
    /// The chance of a draw.
    pub draw: f32,
    /// How far off the value is likely to be, from 0 to 1.
    pub doubt: f32,
}

/// A set of weights, ready to use.
pub struct Network(Vec<HiddenRow>);

impl Network {
    /// Unpacks stored weights.
    pub fn new(weights: &Weights) -> Self {
        let unpack = |row: &[u8]| {
            let weight = |unit: usize| i16::from(row[0]) * i16::from(row[1 + unit] as i8);
            array::from_fn(|at| i16x16::from_array(array::from_fn(|lane| weight(at * LANES + lane))))
        };
        Self(weights.chunks_exact(1 + HIDDEN).map(unpack).collect())
    }

    /// The network that the game plays with.
    pub fn shipped() -> &'static Self {
        &SHIPPED
    }
}

/// Close to `tanh` of each, in arithmetic that gives the same bits on every machine.
pub fn squash(sums: [f32; OUTPUTS]) -> [f32; OUTPUTS] {
    let x = f32x4::from([sums[0], sums[1], sums[2], 0.0])
        .fast_max(f32x4::splat(-3.0))
        .fast_min(f32x4::splat(3.0));
    let [squashed @ .., _] = (x * (27.0 + x * x) / (27.0 + 9.0 * x * x)).to_array();
    squashed
}
