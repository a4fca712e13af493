//! Monte Carlo tree search for Ultimate, with proven results backed up the tree.

use super::{
    Clock,
    playout::State,
    rng::Rng,
    tree::{Node, Proof, ROOT, Tree},
};
use crate::{Outcome, Round, Square};

/// How much a rarely tried move is favoured over one that has scored well.
const EXPLORATION: f32 = 0.5;

/// The playouts that a leaf gets before it is given children.
const EXPAND_AFTER: u32 = 3;

/// The simulations between looks at the clock.
const BATCH: u64 = 128;

#[derive(Default)]
pub struct Search {
    tree: Tree,
    /// The round at the root of the tree.
    round: Option<Round>,
    path: Vec<usize>,
}

impl Search {
    /// Searches an undecided round until time is up or its result is proven.
    /// Returns the number of simulations.
    pub fn think(&mut self, round: &Round, milliseconds: f64, clock: Clock, rng: &mut Rng) -> Option<u64> {
        let deadline = clock() + milliseconds;
        let root = State::new(round.position().as_ultimate()?);
        self.move_to(round, &root);
        let mut simulations = 0;
        while self.tree.nodes[ROOT].proof.is_none() {
            self.simulate(root, rng);
            simulations += 1;
            if simulations % BATCH == 0 && clock() >= deadline {
                break;
            }
        }
        Some(simulations)
    }

    /// A proven win; or else the most tried move that is not a proven loss.
    pub fn best(&self) -> Option<Square> {
        self.best_node().map(Node::square)
    }

    fn best_node(&self) -> Option<&Node> {
        let rank = |node: &&Node| (node.proof.unwrap_or(Proof::Draw), node.visits);
        self.tree.children(ROOT).iter().max_by_key(rank)
    }

    pub fn is_won(&self) -> bool {
        self.best_node().is_some_and(|node| node.proof == Some(Proof::Win))
    }

    /// The mover's estimated score, from 0 to 1.
    pub fn prospect(&self) -> f32 {
        self.best_node().map_or(0.5, Node::score)
    }

    /// The estimated score of each move.
    pub fn moves(&self) -> impl Iterator<Item = (Square, f32)> {
        self.tree.children(ROOT).iter().map(|node| (node.square(), node.score()))
    }

    /// Keeps the part of the tree that play has come to, if there is one.
    fn move_to(&mut self, round: &Round, root: &State) {
        let known = self.round.as_ref().filter(|old| old.opener() == round.opener());
        let since = known.and_then(|old| round.moves().strip_prefix(old.moves()));
        let reached = since.and_then(|moves| {
            moves.iter().try_fold(ROOT, |parent, &square| {
                self.tree.nodes[parent].children().find(|&child| self.tree.nodes[child].square() == square)
            })
        });
        match reached.filter(|&node| !self.tree.children(node).is_empty()) {
            Some(ROOT) => {}
            Some(node) => self.tree.reroot(node),
            None => {
                self.tree.reset();
                self.expand(ROOT, root);
            }
        }
        self.round = Some(round.clone());
    }

    fn simulate(&mut self, mut state: State, rng: &mut Rng) {
        self.path.clear();
        let mut at = ROOT;
        // The score is for the seat that moved into the node.
        let mut score = loop {
            self.path.push(at);
            let node = self.tree.nodes[at];
            if node.proof.is_none() && node.children().is_empty() {
                if node.visits < EXPAND_AFTER || !self.tree.has_room() {
                    break match state.play_out(rng) {
                        Outcome::Win(seat) => f32::from(seat != state.position.mover()),
                        Outcome::Draw => 0.5,
                    };
                }
                self.expand(at, &state);
            }
            if let Some(proof) = self.tree.nodes[at].proof {
                break proof.score();
            }
            at = self.select(at, rng);
            state.play(self.tree.nodes[at].board, self.tree.nodes[at].cell);
        };

        let mut proven = self.tree.nodes[at].proof.is_some();
        while let Some(at) = self.path.pop() {
            self.tree.nodes[at].record(score);
            score = 1.0 - score;
            proven = proven && self.path.last().copied().is_some_and(|parent| self.prove(parent));
        }
    }

    /// The child with the highest upper confidence bound; untried ones first.
    fn select(&self, parent: usize, rng: &mut Rng) -> usize {
        let node = &self.tree.nodes[parent];
        let urge = EXPLORATION * EXPLORATION * rough_ln(node.visits);
        let (mut best, mut highest) = (0, f32::MIN);
        for (index, child) in self.tree.children(parent).iter().enumerate() {
            let bound = match child.proof {
                Some(Proof::Loss) => continue,
                Some(proof) => proof.score(),
                None if child.visits == 0 => 100.0 + rng.below(1024) as f32,
                None => child.mean + (urge / child.visits as f32).sqrt(),
            };
            if bound > highest {
                (best, highest) = (index, bound);
            }
        }
        node.children().start + best
    }

    fn expand(&mut self, parent: usize, state: &State) {
        let (first, mover) = (self.tree.nodes.len(), state.position.mover());
        for board in state.position.allowed() {
            for cell in state.position.vacant(board) {
                let mut next = *state;
                next.play(board, cell);
                let proof = if next.position.won(mover).has_line() {
                    Some(Proof::Win)
                } else if next.position.allowed().is_empty() {
                    Some(Proof::Draw)
                } else {
                    next.mover_wins_at_once().then_some(Proof::Loss)
                };
                self.tree.nodes.push(Node::new(board, cell, proof));
            }
        }
        self.tree.adopt(parent, first);
        self.prove(parent);
    }

    /// Settles a node if one reply wins or all are settled. Returns whether it did.
    fn prove(&mut self, parent: usize) -> bool {
        let replies = self.tree.children(parent).iter().map(|child| child.proof);
        let best = replies.clone().flatten().max();
        let settled = best == Some(Proof::Win) || replies.clone().all(|proof| proof.is_some());
        self.tree.nodes[parent].proof = best.filter(|_| settled).map(Proof::for_opponent);
        settled
    }
}

/// The natural logarithm to within 0.06, read off the float's exponent. Wasm has
/// no instruction for the exact one.
fn rough_ln(count: u32) -> f32 {
    let bits = (count.max(1) as f32).to_bits() - 1f32.to_bits();
    bits as f32 * (std::f32::consts::LN_2 / (1 << 23) as f32)
}
