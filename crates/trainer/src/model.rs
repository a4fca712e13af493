//! The network in floating point: its gradient, and its two stored forms.

use std::array;

use engine::lab::{
    BOARD_INPUTS, Estimate, HIDDEN, HIDDEN_ONE, INPUTS, OUTPUT_ONE, OUTPUTS, ROWS, Rng, TARGETS, Weights,
    squash,
};

const FIRST_TARGET: usize = BOARD_INPUTS - TARGETS;

/// How much the other outputs count in the loss, beside the value.
const DRAW_WEIGHT: f32 = 0.25;
const DOUBT_WEIGHT: f32 = 0.1;
/// The doubt learns to be this many times the value's error, up to 1.
const DOUBT_SCALE: f32 = 3.0;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct FloatRow(pub [f32; HIDDEN]);

/// One number for each weight, laid out as the engine's rows are.
pub struct Model(pub Vec<FloatRow>);

impl Model {
    pub fn zero() -> Self {
        Self(vec![FloatRow([0.0; HIDDEN]); ROWS])
    }

    /// Small random weights. Every target starts with the same outputs, and every unit switched on.
    /// The options and the doubt are zero until they are trained.
    pub fn random(rng: &mut Rng) -> Self {
        let mut row = |centre: f32| FloatRow(array::from_fn(|_| centre + 0.12 * (rng.fraction() - 0.5)));
        let mut rows: Vec<FloatRow> = (0..FIRST_TARGET).map(|_| row(0.0)).collect();
        rows.extend([row(0.15); TARGETS]);
        rows.resize(INPUTS, FloatRow([0.0; HIDDEN]));
        rows.extend([row(0.0), row(0.0), FloatRow([0.0; HIDDEN])].repeat(TARGETS));
        Self(rows)
    }

    /// Adds one example's gradient for the first few outputs, and returns the value's squared error.
    pub fn learn(&self, inputs: &[usize], target: Estimate, outputs: usize, gradient: &mut Self) -> f32 {
        let mut sums = [0.0; HIDDEN];
        for &input in inputs {
            add(&mut sums, &self.0[input].0, 1.0);
        }
        let clipped = sums.map(|sum| sum.clamp(0.0, 1.0));
        let squared = clipped.map(|unit| unit * unit);

        let place = inputs.iter().rfind(|&&input| input < BOARD_INPUTS).expect("a target") - FIRST_TARGET;
        let first = INPUTS + OUTPUTS * place;
        let [value, draw, doubt] = squash(array::from_fn(|output| dot(&squared, &self.0[first + output].0)));
        let missed = value - target.value;
        let errors = [
            missed,
            DRAW_WEIGHT * (draw - (2.0 * target.draw - 1.0)),
            DOUBT_WEIGHT * (0.5 + 0.5 * doubt - (DOUBT_SCALE * missed.abs()).min(1.0)),
        ];

        let mut blame = [0.0; HIDDEN];
        for (row, error) in (first..first + outputs).zip(errors) {
            add(&mut gradient.0[row].0, &squared, error);
            add(&mut blame, &self.0[row].0, error);
        }
        for (blame, unit) in blame.iter_mut().zip(clipped) {
            *blame *= if unit < 1.0 { 2.0 * unit } else { 0.0 };
        }
        for &input in inputs {
            add(&mut gradient.0[input].0, &blame, 1.0);
        }
        missed * missed
    }

    /// Rounded to the bytes that the engine reads.
    pub fn weights(&self) -> Box<Weights> {
        let mut bytes = Vec::new();
        for (index, FloatRow(row)) in self.0.iter().enumerate() {
            let one = one(index);
            let largest = row.iter().fold(0.0, |largest, weight| weight.abs().max(largest));
            let multiplier = (largest * one / 127.0).ceil().max(1.0);
            bytes.push(multiplier as u8);
            bytes.extend(row.map(|weight| (weight * one / multiplier).round() as i8 as u8));
        }
        bytes.try_into().expect("a multiplier and a byte a unit, for each row")
    }

    /// The inverse of [`Model::weights`], without the precision that its rounding lost.
    pub fn from_weights(weights: &Weights) -> Self {
        let row = |(index, row): (usize, &[u8])| {
            FloatRow(array::from_fn(|unit| f32::from(row[0]) * f32::from(row[1 + unit] as i8) / one(index)))
        };
        Self(weights.chunks_exact(1 + HIDDEN).enumerate().map(row).collect())
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.iter().flat_map(|row| row.0).flat_map(f32::to_le_bytes).collect()
    }

    /// `None` if the bytes are of a network of another shape.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        if bytes.len() != ROWS * HIDDEN * 4 {
            return None;
        }
        let (numbers, _) = bytes.as_chunks();
        let row = |row: &[[u8; 4]]| FloatRow(array::from_fn(|unit| f32::from_le_bytes(row[unit])));
        Some(Self(numbers.chunks(HIDDEN).map(row).collect()))
    }
}

/// What stands for 1.0 in one of the engine's rows.
fn one(row: usize) -> f32 {
    f32::from(if row < INPUTS { HIDDEN_ONE } else { OUTPUT_ONE })
}

fn add(sums: &mut [f32; HIDDEN], row: &[f32; HIDDEN], times: f32) {
    sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += times * weight);
}

/// Summed in sixteen lanes, so that it vectorises and yet rounds alike on every processor.
fn dot(one: &[f32; HIDDEN], other: &[f32; HIDDEN]) -> f32 {
    let mut lanes = [0.0; 16];
    for (one, other) in one.as_chunks::<16>().0.iter().zip(other.as_chunks::<16>().0) {
        (0..16).for_each(|lane| lanes[lane] += one[lane] * other[lane]);
    }
    lanes.iter().sum()
}
