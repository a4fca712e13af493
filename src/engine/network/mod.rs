//! The learned evaluation of Ultimate: one hidden layer, in 16-bit integers.
//!
//! The loops run over arrays of a fixed length, which the compiler vectorises.

pub mod inputs;

use std::{array, sync::LazyLock};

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

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; HIDDEN]);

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
        let unpack =
            |row: &[u8]| Row(array::from_fn(|unit| i16::from(row[0]) * i16::from(row[1 + unit] as i8)));
        Self(weights.chunks_exact(1 + HIDDEN).map(unpack).collect())
    }

    /// The network that the game plays with.
    pub fn shipped() -> &'static Self {
        &SHIPPED
    }

    /// Brings the sums to another position, by the inputs that differ.
    pub(super) fn shift(&self, sums: &mut Sums, inputs: &Inputs) {
        for (word, &bits) in inputs.words.iter().enumerate() {
            self.shift_word(&mut sums.units, word, sums.words[word], bits);
        }
        sums.words = inputs.words;
    }

    #[inline]
    fn shift_word(&self, units: &mut Row, word: usize, from: u64, to: u64) {
        for input in inputs::numbers(word, to & !from) {
            units
                .0
                .iter_mut()
                .zip(&self.0[input].0)
                .for_each(|(sum, &weight)| *sum = sum.wrapping_add(weight));
        }
        for input in inputs::numbers(word, from & !to) {
            units
                .0
                .iter_mut()
                .zip(&self.0[input].0)
                .for_each(|(sum, &weight)| *sum = sum.wrapping_sub(weight));
        }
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
        let mut units = sums.units;
        for word in [board, 9] {
            self.shift_word(&mut units, word, sums.words[word], inputs.words[word]);
        }
        let target = inputs::target(position);
        let outputs = INPUTS + 2 * target;
        let [value, draw] =
            output(&units, &self.0[FIRST_TARGET + target], &self.0[outputs], &self.0[outputs + 1]).map(
                |sum| {
                    squash(sum as f32 * (1.0 / (f32::from(HIDDEN_ONE * HIDDEN_ONE) * f32::from(OUTPUT_ONE))))
                },
            );
        Estimate { value, draw: 0.5 + 0.5 * draw }
    }
}

/// Each unit is clipped to 0..1 and squared, and then weighed for both outputs.
fn output(units: &Row, target: &Row, value: &Row, draw: &Row) -> [i32; 2] {
    let mut sums = [0i32; 2];
    for unit in 0..HIDDEN {
        let clipped = units.0[unit].wrapping_add(target.0[unit]).clamp(0, HIDDEN_ONE);
        let squared = i32::from(clipped.wrapping_mul(clipped));
        sums[0] = sums[0].wrapping_add(squared * i32::from(value.0[unit]));
        sums[1] = sums[1].wrapping_add(squared * i32::from(draw.0[unit]));
    }
    sums
}

/// Close to `tanh`, in arithmetic that gives the same bits on every machine.
pub fn squash(sum: f32) -> f32 {
    let x = sum.clamp(-3.0, 3.0);
    x * (27.0 + x * x) / (27.0 + 9.0 * x * x)
}

/// The hidden layer's sums over some inputs, the target left out.
#[derive(Clone, Copy)]
pub(super) struct Sums {
    units: Row,
    words: [u64; 10],
}

impl Default for Sums {
    fn default() -> Self {
        Self { units: Row([0; HIDDEN]), words: [0; 10] }
    }
}
