//! One simulation: down the most promising line, one position wider, and back up.

use super::{
    Search,
    tree::{Node, ROOT, WIN},
};
use crate::{engine::network::inputs::Inputs, rules::Ultimate};

impl Search<'_> {
    pub(super) fn simulate(&mut self, mut position: Ultimate) {
        self.tree.make_room();
        self.path.clear();
        let mut at = ROOT;
        while !self.tree.nodes[at].proven && !self.tree.nodes[at].children().is_empty() {
            self.path.push(at);
            at = self.select(at);
            position.put(self.tree.nodes[at].board, self.tree.nodes[at].cell);
        }
        let mut changed = !self.tree.nodes[at].proven;
        if changed {
            self.expand(at, &position);
        }
        let mut value = self.tree.nodes[at].value.clamp(-1.0, 1.0);
        self.tree.nodes[at].record(value);
        for &at in self.path.iter().rev() {
            value = -value;
            self.tree.nodes[at].record(value);
            changed = changed && self.tree.revalue(at);
        }
    }

    /// The child with the highest upper confidence bound.
    fn select(&self, parent: usize) -> usize {
        let node = &self.tree.nodes[parent];
        let urge = self.style.exploration * self.style.exploration * rough_ln(node.visits);
        let (mut best, mut highest) = (0, f32::MIN);
        for (index, child) in self.tree.children(parent).iter().enumerate() {
            let doubt = if child.proven { 0.0 } else { urge };
            let bound = child.score() + (doubt / child.visits as f32).sqrt();
            if bound > highest {
                (best, highest) = (index, bound);
            }
        }
        node.children().start + best
    }

    /// Adds every move of a position, each proven or judged by the network.
    pub(super) fn expand(&mut self, parent: usize, position: &Ultimate) {
        let (first, mover) = (self.tree.nodes.len(), position.mover());
        let draw = if mover == self.seat { -self.style.contempt } else { self.style.contempt };
        let before = Inputs::new(position, mover.other());
        let sums = &mut self.sums[mover.other()];
        self.network.shift(sums, &before);
        for board in position.allowed() {
            for cell in position.vacant(board) {
                let (mut next, mut inputs) = (*position, before);
                next.put(board, cell);
                inputs.update(&next, board);
                let (value, proven) = if next.won(mover).has_line() {
                    (WIN, true)
                } else if !(inputs.decisive(&next, mover.other()) & next.allowed()).is_empty() {
                    (1.0 - WIN, true)
                } else if next.allowed().is_empty() || inputs.is_dead() {
                    (draw, true)
                } else {
                    let estimate = self.network.estimate(sums, &next, &inputs, board as usize);
                    (draw * estimate.draw - estimate.value, false)
                };
                self.tree.nodes.push(Node::new(board, cell, value, proven));
            }
        }
        self.tree.adopt(parent, first);
        self.tree.revalue(parent);
    }
}

/// The natural logarithm to within 0.06, read off the float's exponent. Wasm has
/// no instruction for the exact one.
pub fn rough_ln(count: u32) -> f32 {
    let bits = (count.max(1) as f32).to_bits() - 1f32.to_bits();
    bits as f32 * (std::f32::consts::LN_2 / (1 << 23) as f32)
}
