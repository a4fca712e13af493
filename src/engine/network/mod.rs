//! The learned evaluation of Ultimate: one hidden layer, in 16-bit integers.

pub mod inputs;

use std::{array, sync::LazyLock};

use wide::{i16x32, i32x16};

use self::inputs::{FIRST_TARGET, INPUTS, Inputs, TARGETS};
use crate::rules::Ultimate;

/// The width of the hidden layer.
pub const HIDDEN: usize = 256;
/// A hidden unit's 1.0: the largest number whose square fits in an `i16`.
pub const HIDDEN_ONE: i16 = 181;
/// An output weight's 1.0.
pub const OUTPUT_ONE: i16 = 512;
/// The rows of weights: one for each input, then two outputs for each target.
pub const ROWS: usize = INPUTS + 2 * TARGETS;
/// A stored row is a multiplier, and then a signed byte for each hidden unit.
pub type Weights = [u8; ROWS * (1 + HIDDEN)];

static SHIPPED: LazyLock<Network> = LazyLock::new(|| Network::new(include_bytes!("weights.bin")));

/// The units in one vector. Processors with narrower vectors use several for it.
const LANES: usize = 32;
/// As many units as fit in the registers of any processor, so that they are summed there.
type Block = [i16x32; 2];
type Row = [Block; HIDDEN / (2 * LANES)];

/// What the network expects of a position.
#[derive(Clone, Copy)]
pub struct Estimate {
    /// For the mover, from -1 (a loss) to 1 (a win).
    pub value: f32,
    /// The chance of a draw.
    pub draw: f32,
}

/// A set of weights, ready to use.
pub struct Network(Vec<Row>);

impl Network {
    /// Unpacks stored weights.
    pub fn new(weights: &Weights) -> Self {
        let unpack = |row: &[u8]| {
            let weight = |unit: usize| i16::from(row[0]) * i16::from(row[1 + unit] as i8);
            let vector =
                |first: usize| i16x32::from(array::from_fn::<_, LANES, _>(|lane| weight(first + lane)));
            array::from_fn(|block| array::from_fn(|half| vector((2 * block + half) * LANES)))
        };
        Self(weights.chunks_exact(1 + HIDDEN).map(unpack).collect())
    }

    /// The network that the game plays with.
    pub fn shipped() -> &'static Self {
        &SHIPPED
    }

    /// Brings the sums to another position, by the inputs that differ.
    pub(super) fn shift(&self, sums: &mut Sums, inputs: &Inputs) {
        for (word, (from, to)) in sums.words.into_iter().zip(inputs.words).enumerate() {
            if from != to {
                for (at, block) in sums.units.iter_mut().enumerate() {
                    *block = self.shifted(*block, at, word, from, to);
                }
            }
        }
        sums.words = inputs.words;
    }

    /// The block at one place in the sums, after one word of inputs has changed.
    #[inline(always)]
    fn shifted(&self, mut block: Block, at: usize, word: usize, from: u64, to: u64) -> Block {
        for input in inputs::numbers(word, to & !from) {
            block = array::from_fn(|half| block[half] + self.0[input][at][half]);
        }
        for input in inputs::numbers(word, from & !to) {
            block = array::from_fn(|half| block[half] - self.0[input][at][half]);
        }
        block
    }

    /// Judges a position that differs from the summed one in one small board at most.
    #[inline]
    pub(super) fn estimate(
        &self,
        sums: &Sums,
        position: &Ultimate,
        inputs: &Inputs,
        board: usize,
    ) -> Estimate {
        let target = inputs::target(position);
        let (bias, outputs) = (&self.0[FIRST_TARGET + target], &self.0[INPUTS + 2 * target..][..2]);
        let mut totals = [i32x16::ZERO; 2];
        for (at, mut block) in sums.units.into_iter().enumerate() {
            for word in [board, 9] {
                block = self.shifted(block, at, word, sums.words[word], inputs.words[word]);
            }
            // Each unit is clipped to 0..1 and squared, and then weighed for both outputs.
            for (half, units) in block.into_iter().enumerate() {
                let clipped = (units + bias[at][half]).max(i16x32::ZERO).min(i16x32::splat(HIDDEN_ONE));
                for (total, weights) in totals.iter_mut().zip(outputs) {
                    *total += (clipped * clipped).dot(weights[at][half]);
                }
            }
        }
        let scale = 1.0 / (f32::from(HIDDEN_ONE * HIDDEN_ONE) * f32::from(OUTPUT_ONE));
        let [value, draw] = totals.map(|total| squash(total.reduce_add() as f32 * scale));
        Estimate { value, draw: 0.5 + 0.5 * draw }
    }
}

/// Close to `tanh`, in arithmetic that gives the same bits on every machine.
pub fn squash(sum: f32) -> f32 {
    let x = sum.clamp(-3.0, 3.0);
    x * (27.0 + x * x) / (27.0 + 9.0 * x * x)
}

/// The hidden layer's sums over some inputs, the target left out.
#[derive(Clone, Copy, Default)]
pub(super) struct Sums {
    units: Row,
    words: [u64; 10],
}
