//! The constants of a search, and how they weigh one move against another.

use std::hint::select_unpredictable;

use super::node::Node;
use crate::network::Estimate;

/// The network's doubt about an ordinary position.
const USUAL_DOUBT: f32 = 0.4;

/// The constants of a search. Those that are 0 have no effect.
#[derive(Clone, Copy, PartialEq)]
pub struct SearchStyle {
    /// How far below an even position it puts a draw, where a loss is 1 below.
    pub contempt: f32,
    /// The urge to try moves that look worse, by the logarithm of a position's visits.
    exploration: f32,
    /// The same by their square root, which keeps small subtrees narrow and large ones wide.
    widening: f32,
    /// The extra share of that urge at the root, where only the choice of move counts.
    root_widening: f32,
    /// How many visits the network's own estimate is worth, above one.
    trust: f32,
    /// The share of the best line, against the mean, in choosing where to look next.
    sharpness: f32,
    /// How far a leaf's value is drawn back to the network's. The best of many estimates runs high.
    caution: f32,
    /// How far a value is drawn to each position's best line on its way up, so
    /// that trying a bad move hardly spoils the means above it.
    pull: f32,
    /// How much more it explores a move that the network is unsure of, and less one that it is sure of.
    curiosity: f32,
    /// How much less it explores a move that frees the other seat's choice, which is costly to judge.
    thrift: f32,
    /// The share of a learnt correction that is added to the network's guess.
    pub(super) correction: f32,
    /// Whether lines that come to one position share what is found there.
    pub(super) transposes: bool,
    /// The simulations that a chosen move gets at once, as a share of its visits so far. They
    /// need not each come down from the root.
    batch: f32,
    /// The most simulations between two chances to stop.
    pub(super) stride: u32,
}

impl SearchStyle {
    /// Plain upper confidence bounds, for the few simulations of self-play.
    /// The weights come from its games, so a change to it changes what the trainer makes.
    pub const PLAIN: Self = Self {
        contempt: 0.0,
        exploration: 0.4,
        widening: 0.0,
        root_widening: 0.0,
        trust: 0.0,
        sharpness: 0.5,
        caution: 0.0,
        pull: 0.0,
        curiosity: 0.0,
        thrift: 0.0,
        correction: 0.0,
        transposes: false,
        batch: 0.0,
        stride: 1,
    };

    /// Tuned by matches at thousands of simulations a move.
    pub(crate) const fn tuned(contempt: f32) -> Self {
        Self {
            contempt,
            exploration: 0.0,
            widening: 0.225,
            root_widening: 0.72,
            trust: 0.77,
            sharpness: 0.18,
            caution: 0.45,
            pull: 0.22,
            curiosity: 0.75,
            thrift: 0.48,
            correction: 0.5,
            transposes: true,
            batch: 0.3,
            stride: 128,
        }
    }

    /// The same style, for a search that may be shorter than its stride.
    pub(crate) fn with_stride_within(self, simulations: u64) -> Self {
        Self { stride: simulations.clamp(1, self.stride.into()) as u32, ..self }
    }

    /// How much doubt there is about the moves of a position.
    pub(super) fn urge(&self, position: &Node, is_root: bool) -> f32 {
        let urge = self.exploration * self.exploration * rough_ln(position.visits)
            + self.widening * self.widening * (position.visits as f32).sqrt();
        if is_root { urge * (1.0 + self.root_widening) } else { urge }
    }

    /// The most that a move is likely to be worth.
    pub(super) fn bound(&self, child: &Node, urge: f32) -> f32 {
        let score = self.sharpness * child.value + (1.0 - self.sharpness) * child.mean;
        let doubt = (urge * child.volatility / (child.visits as f32 + self.trust)).sqrt();
        select_unpredictable(child.proven, child.value, score + doubt)
    }

    /// How much a search could change an estimate.
    pub(super) fn volatility(&self, estimate: Estimate, frees_choice: bool) -> f32 {
        let spread = 1.0 + self.curiosity * (estimate.doubt / USUAL_DOUBT - 1.0);
        spread * spread * if frees_choice { 1.0 - self.thrift } else { 1.0 }
    }

    /// How many simulations a move gets when it is chosen.
    pub(super) fn share(&self, child: &Node) -> u32 {
        1 + (child.visits as f32 * self.batch) as u32
    }

    /// What the end of a simulation's line is taken to be worth.
    pub(super) fn at_leaf(&self, leaf: &Node) -> f32 {
        let value = leaf.value.clamp(-1.0, 1.0);
        if leaf.proven { value } else { value + self.caution * (leaf.mean - value) }
    }

    /// What a value from further down is taken to be worth to a move above it.
    pub(super) fn on_way_up(&self, node: &Node, value: f32) -> f32 {
        value + self.pull * (node.value.clamp(-1.0, 1.0) - value)
    }
}

/// The natural logarithm to within 0.06, read off the float's exponent. Wasm has
/// no instruction for the exact one.
pub fn rough_ln(count: u32) -> f32 {
    let bits = (count.max(1) as f32).to_bits() - 1f32.to_bits();
    bits as f32 * (std::f32::consts::LN_2 / (1 << 23) as f32)
}
