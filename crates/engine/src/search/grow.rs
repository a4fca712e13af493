//! Simulations: down the most promising line, one position wider, and back up.

use std::hint::select_unpredictable;

use rules::{Ultimate, mix};

use super::{
    Search,
    node::{Node, Sample, WIN},
    tree::ROOT,
};
use crate::network::{Outlook, Pattern};

impl Search<'_> {
    /// Spends from one simulation up to a budget on a move, given the position after it.
    pub(super) fn explore(
        &mut self,
        at: usize,
        position: &Ultimate,
        outlook: Outlook,
        budget: u32,
    ) -> Sample {
        let node = &mut self.tree.nodes[at];
        if node.proven {
            let sample = Sample { count: budget, value: self.style.at_leaf(node) };
            node.record(sample);
            return sample;
        } else if node.children().is_empty() {
            return self.open(at, position, outlook);
        }

        let (mut count, mut total) = (0, 0.0);
        while count < budget && !self.tree.nodes[at].proven {
            let chosen = self.select(at);
            let child = &self.tree.nodes[chosen];
            let next = position.after((child.board, child.cell));
            let share = self.style.share(child).min(budget - count);
            let found = self.explore(chosen, &next, outlook.after(&next, child.board), share);
            self.tree.revalue(at);
            let value = self.style.on_way_up(&self.tree.nodes[at], -found.value);
            self.tree.nodes[at].record(Sample { value, ..found });
            count += found.count;
            total += value * found.count as f32;
        }
        if at != ROOT {
            self.learn(at, position, self.tree.nodes[at].score());
        }
        Sample { count, value: total / count as f32 }
    }

    /// The child with the highest upper confidence bound.
    #[inline(always)]
    fn select(&self, parent: usize) -> usize {
        let node = &self.tree.nodes[parent];
        let urge = self.style.urge(node, parent == ROOT);
        let (mut best, mut highest) = (0, f32::MIN);
        for (index, child) in self.tree.children(parent).iter().enumerate() {
            let bound = self.style.bound(child, urge);
            best = select_unpredictable(bound > highest, index, best);
            highest = if bound > highest { bound } else { highest };
        }
        node.children().start + best
    }

    /// Gives a leaf its children: those of another line to the same position, or else new ones.
    fn open(&mut self, at: usize, position: &Ultimate, outlook: Outlook) -> Sample {
        let patterns = Pattern::all(position);
        let value = if self.style.transposes && self.tree.transpose(at, hash(position, &patterns)) {
            let leaf = &self.tree.nodes[at];
            if leaf.proven { self.style.at_leaf(leaf) } else { leaf.mean }
        } else {
            self.expand(at, position, outlook, &patterns);
            self.learn(at, position, self.tree.nodes[at].value);
            self.style.at_leaf(&self.tree.nodes[at])
        };
        let sample = Sample { count: 1, value };
        self.tree.nodes[at].record(sample);
        sample
    }

    /// Notes how far the network's guess about a move was from what has been found since.
    #[inline(always)]
    fn learn(&mut self, at: usize, position: &Ultimate, found: f32) {
        let node = &self.tree.nodes[at];
        self.corrections.learn(node.cell, position, found.clamp(-1.0, 1.0) - node.first_guess);
    }

    /// Adds every move of a position, each proven or judged by the network.
    pub(super) fn expand(
        &mut self,
        parent: usize,
        position: &Ultimate,
        outlook: Outlook,
        patterns: &[Pattern; 9],
    ) {
        let (first, mover) = (self.tree.nodes.len(), position.mover());
        let draw = if mover == self.seat { -self.style.contempt } else { self.style.contempt };
        for board in position.allowed() {
            let around = self.evaluator.around(patterns, board);
            for cell in position.vacant(board) {
                let next = position.after((board, cell));
                let outlook = outlook.after(&next, board);
                let child = if next.won(mover).has_line() {
                    Node::proven(board, cell, WIN)
                } else if !(outlook.decisive(&next, mover.other()) & next.allowed()).is_empty() {
                    Node::proven(board, cell, 1.0 - WIN)
                } else if outlook.is_dead() {
                    Node::proven(board, cell, draw)
                } else {
                    let estimate = self.evaluator.estimate(&around, board, &next, outlook);
                    let first_guess = draw * estimate.draw - estimate.value;
                    let value = first_guess + self.style.correction * self.corrections.get(cell, &next);
                    let volatility = self.style.volatility(estimate, next.closed().has(cell));
                    Node { first_guess, volatility, ..Node::guessed(board, cell, value) }
                };
                self.tree.nodes.push(child);
            }
        }
        self.tree.adopt(parent, first);
        self.tree.revalue(parent);
    }
}

/// The same for positions that differ only in the marks of closed boards.
fn hash(position: &Ultimate, patterns: &[Pattern; 9]) -> u64 {
    let turn = mix(0, (position.allowed().bits() as u64) << 1 | position.mover() as u64);
    patterns.iter().map(|pattern| pattern.key()).fold(turn, mix)
}
