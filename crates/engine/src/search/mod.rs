//! Best-first search of Ultimate, with the network in place of playouts.
//!
//! A *simulation* goes down the most promising line, expands one position, and carries its value back up.

mod corrections;
mod node;
mod style;
mod tree;

use std::hint::select_unpredictable;

use rules::{Round, Seat, Square, Ultimate, mix};

pub use self::style::SearchStyle;
use self::{
    corrections::Corrections,
    node::{Node, Sample, WIN},
    style::rough_ln,
    tree::{ROOT, Tree},
};
use super::{
    candidates::CandidateMove,
    network::{Estimate, Evaluator, Network, Outlook, Pattern},
    rng::Rng,
};

/// A search, which keeps its tree from one move to the next.
pub struct Search<'a> {
    evaluator: Evaluator<'a>,
    style: SearchStyle,
    tree: Tree,
    corrections: Corrections,
    /// The round at the root, and its mover.
    round: Option<Round>,
    seat: Seat,
}

impl<'a> Search<'a> {
    /// A search with nothing learnt yet.
    pub fn new(network: &'a Network, style: SearchStyle) -> Self {
        let evaluator = Evaluator::new(network);
        let tree = Tree::default();
        let corrections = Corrections::new();
        Self { evaluator, style, tree, corrections, round: None, seat: Seat::Bee }
    }

    /// Forgets the tree, so that the next search depends on nothing before it.
    pub(super) fn forget(&mut self) {
        self.round = None;
    }

    pub(super) fn set_style(&mut self, style: SearchStyle) {
        if self.style != style {
            self.style = style;
            self.forget();
        }
    }

    /// Searches until the result is proven, or `enough` accepts the count of simulations, which it
    /// returns. It asks after each of the style's strides. `None` unless the round is Ultimate and undecided.
    pub fn think(&mut self, round: &Round, mut enough: impl FnMut(u64) -> bool) -> Option<u64> {
        if round.outcome().is_some() {
            return None;
        }
        let root = round.position().as_ultimate()?;
        self.move_to(round, &root);
        let outlook = Outlook::new(&root);
        let mut simulations = 1;
        while !self.tree.nodes[ROOT].proven && !enough(simulations) {
            let stride = self.style.stride;
            let budget = stride - (simulations % u64::from(stride)) as u32;
            self.tree.make_room(budget);
            simulations += u64::from(self.explore(ROOT, &root, outlook, budget).count);
        }
        Some(simulations)
    }

    /// The best move.
    pub(super) fn best(&self) -> Option<Square> {
        self.best_after(ROOT)
    }

    fn best_after(&self, parent: usize) -> Option<Square> {
        Some(self.tree.nodes[self.best_child(parent, || 0.0)?].square())
    }

    /// Every move, and its worth.
    pub(super) fn moves(&self) -> Vec<CandidateMove> {
        let judge = |at: usize| {
            let node = &self.tree.nodes[at];
            let evaluation = if node.proven { node.proof() } else { node.estimate() };
            CandidateMove { square: node.square(), evaluation, reply: self.best_after(at) }
        };
        self.tree.nodes[ROOT].children().map(judge).collect()
    }

    /// The moves that score within a margin of the best one.
    pub(super) fn near_best(&self, margin: f32) -> Vec<Square> {
        let least = self.best_child(ROOT, || 0.0).map_or(0.0, |best| self.tree.nodes[best].score() - margin);
        self.tree.children(ROOT).iter().filter(|child| child.score() >= least).map(Node::square).collect()
    }

    /// The best move, once each has been given a random bonus of up to `noise`.
    pub fn choose(&self, noise: f32, rng: &mut Rng) -> Option<Square> {
        self.best_child(ROOT, || noise * rng.fraction()).map(|child| self.tree.nodes[child].square())
    }

    /// Well-tried moves are trusted more. Among proven draws, the mean favours
    /// the one that leaves the opponent the most ways to go wrong.
    fn best_child(&self, parent: usize, mut bonus: impl FnMut() -> f32) -> Option<usize> {
        let parent = &self.tree.nodes[parent];
        let ranks = parent.children().map(|at| {
            let child = &self.tree.nodes[at];
            let (visits, extra) =
                if child.proven { (parent.visits, 0.01 * child.mean) } else { (child.visits, bonus()) };
            (at, child.score() + 0.1 * rough_ln(visits) + extra)
        });
        ranks.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(at, _)| at)
    }

    /// The best move's value, and the chance of a draw at the end of the best line.
    pub fn estimate(&mut self) -> Option<Estimate> {
        let mut position = self.round.as_ref()?.position().as_ultimate()?;
        let mut at = self.best_child(ROOT, || 0.0)?;
        let value = self.tree.nodes[at].score().clamp(-1.0, 1.0);
        while !self.tree.nodes[at].proven
            && let Some(next) = self.best_child(at, || 0.0)
        {
            position.put(self.tree.nodes[at].board, self.tree.nodes[at].cell);
            at = next;
        }
        let last = self.tree.nodes[at];
        if last.proven {
            return Some(Estimate { value, draw: f32::from(!last.is_decided()), doubt: 0.0 });
        }
        let around = self.evaluator.around(&Pattern::all(&position), last.board);
        let end = position.after((last.board, last.cell));
        Some(Estimate { value, ..self.evaluator.estimate(&around, last.board, &end, Outlook::new(&end)) })
    }

    /// Keeps the part of the tree that play has come to, if there is one.
    fn move_to(&mut self, round: &Round, root: &Ultimate) {
        let reached = self.find_node(round, root.mover());
        self.round = Some(round.clone());
        self.seat = root.mover();
        match reached {
            Some(ROOT) => {}
            Some(node) => self.tree.keep(node, 0),
            None => {
                self.tree.reset();
                self.corrections.clear();
                self.expand(ROOT, root, Outlook::new(root), &Pattern::all(root));
            }
        }
    }

    /// The expanded node that a round has come to, if it continues the round at the root.
    fn find_node(&self, round: &Round, mover: Seat) -> Option<usize> {
        // Contempt is one seat's view, so values found for the other do not carry over.
        if self.seat != mover && self.style.contempt != 0.0 {
            return None;
        }
        let old = self.round.as_ref()?;
        if old.opener() != round.opener() {
            return None;
        }
        let mut node = ROOT;
        for &square in round.moves().strip_prefix(old.moves())? {
            node =
                self.tree.nodes[node].children().find(|&child| self.tree.nodes[child].square() == square)?;
        }
        if self.tree.children(node).is_empty() { None } else { Some(node) }
    }

    /// Spends from one simulation up to a budget on a move, given the position after it.
    fn explore(&mut self, at: usize, position: &Ultimate, outlook: Outlook, budget: u32) -> Sample {
        let node = &mut self.tree.nodes[at];
        if node.proven {
            let sample = Sample { count: budget, value: self.style.at_leaf(node) };
            node.record(sample);
            return sample;
        }
        if node.children().is_empty() {
            return self.open(at, position, outlook);
        }

        let mut count = 0;
        let mut total = 0.0;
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
        let mut best = 0;
        let mut highest = f32::MIN;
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
    fn expand(&mut self, parent: usize, position: &Ultimate, outlook: Outlook, patterns: &[Pattern; 9]) {
        let first = self.tree.nodes.len();
        let mover = position.mover();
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
