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
        let mut value = self.style.at_leaf(&self.tree.nodes[at]);
        self.tree.nodes[at].record(value);
        for &at in self.path.iter().rev() {
            changed = changed && self.tree.revalue(at);
            value = self.style.on_way_up(&self.tree.nodes[at], -value);
            self.tree.nodes[at].record(value);
        }
    }

    /// The child with the highest upper confidence bound.
    fn select(&self, parent: usize) -> usize {
        let node = &self.tree.nodes[parent];
        let urge = self.style.urge(node, parent == ROOT);
        let (mut best, mut highest) = (0, f32::MIN);
        for (index, child) in self.tree.children(parent).iter().enumerate() {
            let bound = self.style.bound(child, urge);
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
