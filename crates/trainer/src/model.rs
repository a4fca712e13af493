//! The network in floating point: its gradient, and its two stored forms.

use std::array;

use bee_and_sunflower::engine::lab::{
    Estimate, HIDDEN, HIDDEN_ONE, INPUTS, OUTPUT_ONE, ROWS, Rng, TARGETS, Weights, squash,
};

/// How much the draw output counts in the loss, beside the value.
const DRAW_WEIGHT: f32 = 0.25;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [f32; HIDDEN]);

/// One number for each weight, laid out as the engine's rows are.
pub struct Model(pub Vec<Row>);

impl Model {
    pub fn zero() -> Self {
        Self(vec![Row([0.0; HIDDEN]); ROWS])
    }

    /// Small random weights. Every target starts with the same outputs, and every unit switched on.
    pub fn random(rng: &mut Rng) -> Self {
        let mut row = |centre: f32| Row(array::from_fn(|_| centre + 0.12 * (rng.fraction() - 0.5)));
        let mut rows: Vec<Row> = (0..INPUTS - TARGETS).map(|_| row(0.0)).collect();
        rows.extend([row(0.15); TARGETS]);
        rows.extend([row(0.0), row(0.0)].repeat(TARGETS));
        Self(rows)
    }

    /// Adds one example's gradient to `gradient`, and returns the value's squared error.
    pub fn learn(&self, inputs: &[usize], target: Estimate, gradient: &mut Self) -> f32 {
        let mut sums = [0.0; HIDDEN];
        inputs.iter().for_each(|&input| add(&mut sums, &self.0[input].0, 1.0));
        let clipped = sums.map(|sum| sum.clamp(0.0, 1.0));
        let squared = clipped.map(|unit| unit * unit);

        let outputs = INPUTS + 2 * (inputs[inputs.len() - 1] - (INPUTS - TARGETS));
        let [value, draw] = [outputs, outputs + 1].map(|row| squash(dot(&squared, &self.0[row].0)));
        let errors = [value - target.value, DRAW_WEIGHT * (draw - (2.0 * target.draw - 1.0))];

        let mut blame = [0.0; HIDDEN];
        for (row, error) in (outputs..).zip(errors) {
            add(&mut gradient.0[row].0, &squared, error);
            add(&mut blame, &self.0[row].0, error);
        }
        for (blame, unit) in blame.iter_mut().zip(clipped) {
            *blame *= if unit < 1.0 { 2.0 * unit } else { 0.0 };
        }
        inputs.iter().for_each(|&input| add(&mut gradient.0[input].0, &blame, 1.0));
        errors[0] * errors[0]
    }

    /// Rounded to the bytes that the engine reads.
    pub fn weights(&self) -> Box<Weights> {
        let mut bytes = Vec::new();
        for (index, Row(row)) in self.0.iter().enumerate() {
            let one = f32::from(if index < INPUTS { HIDDEN_ONE } else { OUTPUT_ONE });
            let largest = row.iter().fold(0.0, |largest, weight| weight.abs().max(largest));
            let multiplier = (largest * one / 127.0).ceil().max(1.0);
            bytes.push(multiplier as u8);
            bytes.extend(row.map(|weight| (weight * one / multiplier).round() as i8 as u8));
        }
        bytes.try_into().expect("a multiplier and a byte a unit, for each row")
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.iter().flat_map(|row| row.0).flat_map(f32::to_le_bytes).collect()
    }

    /// `None` if the bytes are of a network of another shape.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (numbers, _) = bytes.as_chunks();
        let row = |row: &[[u8; 4]]| Row(array::from_fn(|unit| f32::from_le_bytes(row[unit])));
        (bytes.len() == ROWS * HIDDEN * 4).then(|| Self(numbers.chunks(HIDDEN).map(row).collect()))
    }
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
