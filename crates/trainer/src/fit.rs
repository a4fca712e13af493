//! Fitting the model to one generation's examples, with Adam.

use std::array;

use engine::lab::{HIDDEN, INPUTS, ROWS, Rng, rearranged};

use crate::{model::Model, selfplay::Example};

/// How often each example is seen, under another symmetry each time.
const PASSES: usize = 4;
const BATCH: usize = 1024;
/// How slowly the averages of the gradient and of its square move.
const MOMENTUM: f32 = 0.9;
const SMOOTHING: f32 = 0.99;
const DECAY: f32 = 0.02;
/// Keeps the engine's 16-bit sums from overflowing.
const LARGEST_WEIGHT: f32 = 1.4;

/// Returns the mean squared error of the value on the first pass, when the examples were new.
/// It fits the first few `outputs`. `rate` gives the learning rate for a row of weights,
/// by the share of the fit that is done.
pub fn fit(
    model: &mut Model,
    examples: &[Example],
    outputs: usize,
    rate: impl Fn(usize, f32) -> f32,
    rng: &mut Rng,
) -> f32 {
    let symmetries = symmetries();
    let mut order: Vec<(&Example, usize)> = examples.iter().map(|one| (one, rng.below(8) as usize)).collect();
    let mut adam = Adam::new();
    let mut gradient = Model::zero();
    let mut inputs = Vec::new();
    let mut error = 0.0;
    for pass in 0..PASSES {
        for at in 1..order.len() {
            order.swap(at, rng.below(at as u32 + 1) as usize);
        }
        for (index, batch) in order.chunks_exact(BATCH).enumerate() {
            for &(example, first) in batch {
                let symmetry = &symmetries[(first + 3 * pass) % 8];
                inputs.clear();
                inputs.extend(example.inputs.iter().map(|&input| symmetry[usize::from(input)]));
                let missed = model.learn(&inputs, example.target, outputs, &mut gradient);
                if pass == 0 {
                    error += f64::from(missed);
                }
            }
            let done = (pass * examples.len() + index * BATCH) as f32 / (PASSES * examples.len()) as f32;
            adam.step(model, &mut gradient, |row| rate(row, done));
        }
    }
    error as f32 / examples.len() as f32
}

/// Where each input goes under each of the board's turns and reflections.
fn symmetries() -> [[usize; INPUTS]; 8] {
    array::from_fn(|symmetry| {
        let flip = |bit: usize, at: usize| if symmetry & bit == 0 { at } else { 2 - at };
        let cells = array::from_fn(|cell| {
            let row = flip(1, cell / 3);
            let column = flip(2, cell % 3);
            if symmetry & 4 == 0 { row * 3 + column } else { column * 3 + row }
        });
        array::from_fn(|input| rearranged(input, cells))
    })
}

/// It starts afresh in each generation, so that a checkpoint is the model alone.
struct Adam {
    mean: Model,
    square: Model,
    /// The share of `square` that is still its starting zero.
    unfilled: f32,
}

impl Adam {
    fn new() -> Self {
        Self { mean: Model::zero(), square: Model::zero(), unfilled: 1.0 }
    }

    /// Uses the gradient up, and leaves it zero.
    fn step(&mut self, model: &mut Model, gradient: &mut Model, rate: impl Fn(usize) -> f32) {
        self.unfilled *= SMOOTHING;
        let correction = 1.0 / (1.0 - self.unfilled);
        for row in 0..ROWS {
            let rate = rate(row);
            let weights = &mut model.0[row].0;
            let slopes = &mut gradient.0[row].0;
            let means = &mut self.mean.0[row].0;
            let squares = &mut self.square.0[row].0;
            for unit in 0..HIDDEN {
                // The tiny addition keeps idle weights clear of subnormal numbers, which are slow.
                let slope = std::mem::take(&mut slopes[unit]) + 1e-12;
                means[unit] += (1.0 - MOMENTUM) * (slope - means[unit]);
                squares[unit] += (1.0 - SMOOTHING) * (slope * slope - squares[unit]);
                let step = means[unit] / ((squares[unit] * correction).sqrt() + 1e-3) + DECAY * weights[unit];
                weights[unit] = (weights[unit] - rate * step).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
            }
        }
    }
}
