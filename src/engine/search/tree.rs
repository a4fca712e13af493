//! The search tree's storage: nodes in one arena, siblings side by side.

use std::ops::Range;

use crate::{
    engine::evaluation::Evaluation,
    rules::{Cell, Square},
};

/// The most nodes in the arena.
const CAPACITY: usize = 2_000_000;
const _: () = assert!(CAPACITY * size_of::<Node>() <= 40_000_000);

pub const ROOT: usize = 0;

/// The value of a move that wins the round. A proven win is worth one less for
/// each further ply, and so is always far above any estimate.
pub const WIN: f32 = 100.0;
const LEAST_WIN: f32 = 10.0;

/// A move, and what it is worth to the seat that made it.
#[derive(Clone, Copy)]
pub struct Node {
    first_child: u32,
    child_count: u8,
    pub board: Cell,
    pub cell: Cell,
    /// Whether `value` is exact.
    pub proven: bool,
    pub visits: u32,
    /// The value if both sides follow the best line found.
    pub value: f32,
    /// The average of all the values found below it.
    pub mean: f32,
}

impl Node {
    pub fn new(board: Cell, cell: Cell, value: f32, proven: bool) -> Self {
        Self {
            first_child: 0,
            child_count: 0,
            board,
            cell,
            proven,
            visits: 1,
            value,
            mean: value.clamp(-1.0, 1.0),
        }
    }

    pub fn square(&self) -> Square {
        Square { board: Some(self.board), cell: self.cell }
    }

    pub fn children(&self) -> Range<usize> {
        self.first_child as usize..self.first_child as usize + usize::from(self.child_count)
    }

    pub fn is_decided(&self) -> bool {
        self.value.abs() > LEAST_WIN
    }

    /// The best line is sharp but noisy, and the mean steady but slow, so both count.
    pub fn score(&self) -> f32 {
        if self.proven { self.value } else { 0.5 * (self.value + self.mean) }
    }

    pub fn estimate(&self) -> Evaluation {
        Evaluation::Chance((500.0 + 500.0 * self.score().clamp(-1.0, 1.0)) as u16)
    }

    /// What a proven node is worth.
    pub fn proof(&self) -> Evaluation {
        let plies = (WIN + 1.0 - self.value.abs()) as u8;
        match self.is_decided() {
            true if self.value > 0.0 => Evaluation::Win(plies),
            true => Evaluation::Loss(plies),
            false => Evaluation::Draw,
        }
    }

    pub fn record(&mut self, value: f32) {
        self.visits = self.visits.saturating_add(1);
        self.mean += (value - self.mean) / self.visits as f32;
    }
}

#[derive(Default)]
pub struct Tree {
    pub nodes: Vec<Node>,
}

impl Tree {
    /// Starts again from a bare root, whose own move means nothing.
    pub fn reset(&mut self) {
        self.nodes.clear();
        self.nodes.reserve_exact(CAPACITY);
        self.nodes.push(Node::new(Cell::Centre, Cell::Centre, 0.0, false));
    }

    pub fn children(&self, parent: usize) -> &[Node] {
        &self.nodes[self.nodes[parent].children()]
    }

    /// Makes all nodes from `first` on the children of `parent`.
    pub fn adopt(&mut self, parent: usize, first: usize) {
        self.nodes[parent].child_count = (self.nodes.len() - first) as u8;
        self.nodes[parent].first_child = first as u32;
    }

    /// Gives a node the value of the best reply to it. Returns whether that changed it.
    pub fn revalue(&mut self, parent: usize) -> bool {
        let (mut best, mut all_proven) = (-WIN, true);
        for child in self.children(parent) {
            best = if child.value > best { child.value } else { best };
            all_proven &= child.proven;
        }
        let value = if best.abs() > LEAST_WIN { best.signum() - best } else { -best };
        let (node, proven) = (&mut self.nodes[parent], all_proven || best > LEAST_WIN);
        let changed = (node.value, node.proven) != (value, proven);
        (node.value, node.proven) = (value, proven);
        changed
    }

    /// If another position's moves might not fit, forgets the least visited lines.
    pub fn make_room(&mut self) {
        if self.nodes.len() + 81 > CAPACITY {
            let size = |least: u32| -> usize {
                self.nodes.iter().filter(|node| node.visits >= least).map(|node| node.children().len()).sum()
            };
            let least = (2..32).map(|power| 1 << power).find(|&least| size(least) < CAPACITY / 3);
            self.keep(ROOT, least.unwrap_or(u32::MAX));
        }
    }

    /// Keeps only what hangs from one node, by way of nodes with enough visits.
    pub fn keep(&mut self, root: usize, least_visits: u32) {
        let mut kept = Self { nodes: vec![self.nodes[root]] };
        let mut parent = ROOT;
        while let Some(&node) = kept.nodes.get(parent) {
            let first = kept.nodes.len();
            if node.visits >= least_visits {
                kept.nodes.extend_from_slice(&self.nodes[node.children()]);
            }
            kept.adopt(parent, first);
            parent += 1;
        }
        self.nodes.clear();
        self.nodes.append(&mut kept.nodes);
    }
}
