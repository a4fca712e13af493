//! The search tree's storage: nodes in one arena, siblings side by side.

use std::ops::Range;

use crate::{Cell, Square};

/// The most nodes in an arena. There are two, and a node is 16 bytes.
const CAPACITY: usize = 1_250_000;
const _: () = assert!(2 * CAPACITY * size_of::<Node>() <= 40_000_000);

pub const ROOT: usize = 0;

/// What a move leads to with best play, for the seat that made it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Proof {
    Loss,
    Draw,
    Win,
}

impl Proof {
    pub fn score(self) -> f32 {
        f32::from(self as u8) / 2.0
    }

    pub fn for_opponent(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}

/// A move, and how it has fared for the seat that made it.
#[derive(Clone, Copy)]
pub struct Node {
    first_child: u32,
    child_count: u8,
    pub board: Cell,
    pub cell: Cell,
    pub proof: Option<Proof>,
    pub visits: u32,
    /// The average score: 1 for a win, a half for a draw.
    pub mean: f32,
}

impl Node {
    pub fn new(board: Cell, cell: Cell, proof: Option<Proof>) -> Self {
        Self { first_child: 0, child_count: 0, board, cell, proof, visits: 0, mean: 0.5 }
    }

    pub fn square(&self) -> Square {
        Square { board: Some(self.board), cell: self.cell }
    }

    pub fn children(&self) -> Range<usize> {
        self.first_child as usize..self.first_child as usize + usize::from(self.child_count)
    }

    pub fn score(&self) -> f32 {
        self.proof.map_or(self.mean, Proof::score)
    }

    pub fn record(&mut self, score: f32) {
        self.visits = self.visits.saturating_add(1);
        self.mean += (score - self.mean) / self.visits as f32;
    }
}

#[derive(Default)]
pub struct Tree {
    pub nodes: Vec<Node>,
    spare: Vec<Node>,
}

impl Tree {
    /// Starts again from a bare root, whose own move means nothing.
    pub fn reset(&mut self) {
        self.nodes.clear();
        self.nodes.reserve_exact(CAPACITY);
        self.nodes.push(Node::new(Cell::Centre, Cell::Centre, None));
    }

    /// Whether any position's moves would still fit.
    pub fn has_room(&self) -> bool {
        self.nodes.len() + 81 <= CAPACITY
    }

    pub fn children(&self, parent: usize) -> &[Node] {
        &self.nodes[self.nodes[parent].children()]
    }

    /// Makes all nodes from `first` on the children of `parent`.
    pub fn adopt(&mut self, parent: usize, first: usize) {
        self.nodes[parent].child_count = (self.nodes.len() - first) as u8;
        self.nodes[parent].first_child = first as u32;
    }

    /// Keeps only what hangs from one node, packed at the front of the arena.
    pub fn reroot(&mut self, root: usize) {
        std::mem::swap(&mut self.nodes, &mut self.spare);
        self.reset();
        self.nodes[ROOT] = self.spare[root];
        let mut parent = ROOT;
        while let Some(node) = self.nodes.get(parent) {
            let (children, first) = (node.children(), self.nodes.len());
            self.nodes.extend_from_slice(&self.spare[children]);
            self.adopt(parent, first);
            parent += 1;
        }
    }
}
