//! Best-first search of Ultimate, with the network in place of playouts.

mod corrections;
mod grow;
mod node;
mod style;
mod tree;

use rules::{Round, Seat, Square, Ultimate};

pub use self::style::SearchStyle;
use self::{
    corrections::Corrections,
    node::Node,
    style::rough_ln,
    tree::{ROOT, Tree},
};
use super::{
    evaluation::Evaluation,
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
        let (evaluator, tree, corrections) = (Evaluator::new(network), Tree::default(), Corrections::new());
        Self { evaluator, style, tree, corrections, round: None, seat: Seat::Bee }
    }

    /// Forgets the tree, so that the next search depends on nothing before it.
    pub(super) fn forget(&mut self) {
        self.round = None;
    }

    pub(super) fn set_style(&mut self, style: SearchStyle) {
        if std::mem::replace(&mut self.style, style) != style {
            self.forget();
        }
    }

    /// Searches until the result is proven, or `enough` accepts the count of simulations, which it
    /// returns. It asks after each of the style's strides. `None` unless the round is Ultimate and undecided.
    pub fn think(&mut self, round: &Round, mut enough: impl FnMut(u64) -> bool) -> Option<u64> {
        let root = round.position().as_ultimate().filter(|_| round.outcome().is_none())?;
        self.move_to(round, &root);
        let (outlook, mut simulations) = (Outlook::new(&root), 1);
        while !self.tree.nodes[ROOT].proven && !enough(simulations) {
            let stride = self.style.stride;
            let budget = stride - (simulations % u64::from(stride)) as u32;
            self.tree.make_room(budget);
            simulations += u64::from(self.explore(ROOT, &root, outlook, budget).count);
        }
        Some(simulations)
    }

    /// The best move, and its worth.
    pub(super) fn best(&self) -> Option<(Square, Evaluation)> {
        Some(self.judged(&self.tree.nodes[self.best_child(ROOT, || 0.0)?]))
    }

    /// Every move, and its worth.
    pub(super) fn moves(&self) -> Vec<(Square, Evaluation)> {
        self.tree.children(ROOT).iter().map(|node| self.judged(node)).collect()
    }

    fn judged(&self, node: &Node) -> (Square, Evaluation) {
        (node.square(), if node.proven { node.proof() } else { node.estimate() })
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
        while let Some(next) = self.best_child(at, || 0.0).filter(|_| !self.tree.nodes[at].proven) {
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
        // Contempt is one seat's view, so values found for the other do not carry over.
        let same_view = self.seat == root.mover() || self.style.contempt == 0.0;
        let known = self.round.as_ref().filter(|old| same_view && old.opener() == round.opener());
        let since = known.and_then(|old| round.moves().strip_prefix(old.moves()));
        let reached = since.and_then(|moves| {
            moves.iter().try_fold(ROOT, |parent, &square| {
                self.tree.nodes[parent].children().find(|&child| self.tree.nodes[child].square() == square)
            })
        });
        (self.round, self.seat) = (Some(round.clone()), root.mover());
        match reached.filter(|&node| !self.tree.children(node).is_empty()) {
            Some(ROOT) => {}
            Some(node) => self.tree.keep(node, 0),
            None => {
                self.tree.reset();
                self.corrections.clear();
                self.expand(ROOT, root, Outlook::new(root), &Pattern::all(root));
            }
        }
    }
}
