//! Runs the network, and remembers what each word of inputs adds to the hidden layer.

use std::array;

use rules::{Cell, Ultimate, mix};
use wide::{i16x16, i32x8};

use super::{
    Estimate, HIDDEN_ONE, HiddenRow, Network, OUTPUT_ONE, OUTPUTS, Outlook, Pattern,
    inputs::{self, INPUTS, LARGE, OPTIONS, WORDS},
    options, squash,
};

/// How many sums are remembered for each word. A search meets few, and meets them often.
const SLOTS: usize = 512;

/// A network in use. What it remembers makes it quicker, and never changes an estimate.
pub struct Evaluator<'a> {
    network: &'a Network,
    /// Which inputs each slot is for, and the sum of their weights. The key 0 stands for no inputs.
    keys: Vec<u64>,
    sums: Vec<HiddenRow>,
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network) -> Self {
        Self { network, keys: vec![0; WORDS * SLOTS], sums: vec![HiddenRow::default(); WORDS * SLOTS] }
    }

    /// The sum over all the small boards but one, which the moves in that board have in common.
    pub fn around(&mut self, patterns: &[Pattern; 9], board: Cell) -> HiddenRow {
        let slots: [usize; 8] = array::from_fn(|at| {
            let other = at + usize::from(at >= board as usize);
            self.slot(other, patterns[other].key(), || patterns[other].word())
        });
        let rows = slots.map(|slot| &self.sums[slot]);
        let mut total = HiddenRow::default();
        for (at, units) in total.iter_mut().enumerate() {
            *units = rows.iter().fold(i16x16::ZERO, |sum, row| sum + row[at]);
        }
        total
    }

    /// Judges the position after a move in a board, given the sum [`around`](Self::around) that board.
    #[inline(always)]
    pub fn estimate(
        &mut self,
        around: &HiddenRow,
        board: Cell,
        position: &Ultimate,
        outlook: Outlook,
    ) -> Estimate {
        let pattern = Pattern::new(position, position.mover(), board);
        let large = outlook.word(position);
        let options = options::word(position, outlook);
        let small = self.slot(board as usize, pattern.key(), || pattern.word());
        let large = self.slot(LARGE, large, || large);
        let options = self.slot(OPTIONS, options, || options);
        let small = &self.sums[small];
        let large = &self.sums[large];
        let options = &self.sums[options];

        let outputs = &self.network.0[INPUTS + OUTPUTS * inputs::target(position)..][..OUTPUTS];
        let mut totals = [i32x8::ZERO; OUTPUTS];
        for at in 0..around.len() {
            // Each unit is clipped to 0..1 and squared, and then weighed for each output.
            let units = around[at] + small[at] + large[at] + options[at];
            let clipped = units.max(i16x16::ZERO).min(i16x16::splat(HIDDEN_ONE));
            for (total, weights) in totals.iter_mut().zip(outputs) {
                *total += (clipped * clipped).dot(weights[at]);
            }
        }
        let scale = 1.0 / (f32::from(HIDDEN_ONE * HIDDEN_ONE) * f32::from(OUTPUT_ONE));
        let [value, draw, doubt] = squash(totals.map(|total| total.reduce_add() as f32 * scale));
        Estimate { value, draw: 0.5 + 0.5 * draw, doubt: 0.5 + 0.5 * doubt }
    }

    /// Where the sum for one word is. Its bits are worked out only if the sum is not there yet.
    #[inline(always)]
    fn slot(&mut self, word: usize, key: u64, bits: impl FnOnce() -> u64) -> usize {
        let slot = word * SLOTS + (mix(0, key) >> (u64::BITS - SLOTS.ilog2())) as usize;
        if self.keys[slot] != key {
            self.keys[slot] = key;
            self.fill(slot, inputs::numbers(word, bits()));
        }
        slot
    }

    #[cold]
    fn fill(&mut self, slot: usize, inputs: impl Iterator<Item = usize>) {
        let sum = &mut self.sums[slot];
        *sum = HiddenRow::default();
        for input in inputs {
            sum.iter_mut().zip(&self.network.0[input]).for_each(|(sum, &weights)| *sum += weights);
        }
    }
}

#[cfg(test)]
mod tests {
    use rules::{Position, Round, Rules, Seat};

    use super::*;
    use crate::{
        Rng,
        network::{HIDDEN, LANES, inputs::active_inputs},
    };

    /// The value as the trainer defines it: from the list of inputs, one unit at a time.
    fn plain_value(network: &Network, position: Position) -> f32 {
        let weight =
            |row: usize, unit: usize| i32::from(network.0[row][unit / LANES].as_array()[unit % LANES]);
        let active = active_inputs(position).unwrap();
        let output = INPUTS + OUTPUTS * inputs::target(&position.as_ultimate().unwrap());
        let weighed = (0..HIDDEN).map(|unit| {
            let sum: i32 = active.iter().map(|&input| weight(input.into(), unit)).sum();
            let unit_value = sum.clamp(0, HIDDEN_ONE.into()) as f32 / f32::from(HIDDEN_ONE);
            unit_value * unit_value * weight(output, unit) as f32 / f32::from(OUTPUT_ONE)
        });
        squash([weighed.sum(); OUTPUTS])[0]
    }

    #[test]
    fn remembered_sums_give_the_value_of_the_plain_inputs() {
        let mut evaluator = Evaluator::new(Network::shipped());
        let mut rng = Rng::new(1);
        for _ in 0..100 {
            let mut round = Round::new(Rules::Ultimate, Seat::Bee);
            while let Some(square) = rng.pick(&Vec::from_iter(round.legal())) {
                let before = round.position().as_ultimate().unwrap();
                let board = square.board.unwrap();
                round.play(square).unwrap();
                let after = round.position().as_ultimate().unwrap();
                let around = evaluator.around(&Pattern::all(&before), board);
                let outlook = Outlook::new(&before).after(&after, board);
                let value = evaluator.estimate(&around, board, &after, outlook).value;
                let plain = plain_value(Network::shipped(), round.position());
                assert!((value - plain).abs() < 1e-4, "{value} and {plain} after {:?}", round.moves());
            }
        }
    }
}
