//! The search's storage: nodes in one arena, siblings side by side.

use rules::{Cell, QuickMap};

use super::node::{LEAST_WIN, Node, WIN};

/// The most nodes in the arena.
const CAPACITY: usize = 1_400_000;
const _: () = assert!(CAPACITY * size_of::<Node>() <= 40_000_000);

pub const ROOT: usize = 0;

#[derive(Default)]
pub struct Tree {
    pub nodes: Vec<Node>,
    /// For each expanded position's hash, a move that leads to it.
    expanded: QuickMap<u64, u32>,
}

impl Tree {
    /// Starts again from a bare root, whose own move means nothing.
    pub fn reset(&mut self) {
        self.expanded.clear();
        self.nodes.clear();
        self.nodes.reserve_exact(CAPACITY);
        self.nodes.push(Node::guessed(Cell::Centre, Cell::Centre, 0.0));
    }

    pub fn children(&self, parent: usize) -> &[Node] {
        &self.nodes[self.nodes[parent].children()]
    }

    /// Makes all nodes from `first` on the children of `parent`.
    pub fn adopt(&mut self, parent: usize, first: usize) {
        self.nodes[parent].child_count = (self.nodes.len() - first) as u8;
        self.nodes[parent].first_child = first as u32;
    }

    /// If another line has come to a leaf's position, gives the leaf that line's children and mean.
    /// If not, the caller must expand the leaf, for later lines to share.
    pub fn transpose(&mut self, leaf: usize, position_hash: u64) -> bool {
        let twin = *self.expanded.entry(position_hash).or_insert(leaf as u32) as usize;
        if twin != leaf {
            let Node { first_child, child_count, mean, .. } = self.nodes[twin];
            self.nodes[leaf] = Node { first_child, child_count, mean, ..self.nodes[leaf] };
            self.revalue(leaf);
        }
        twin != leaf
    }

    /// Gives a node the value of the best reply to it.
    pub fn revalue(&mut self, parent: usize) {
        let mut best = -WIN;
        let mut all_proven = true;
        for child in self.children(parent) {
            best = if child.value > best { child.value } else { best };
            all_proven &= child.proven;
        }
        let node = &mut self.nodes[parent];
        node.value = if best.abs() > LEAST_WIN { best.signum() - best } else { -best };
        node.proven = all_proven || best > LEAST_WIN;
    }

    /// If the moves of so many more positions might not fit, forgets the least visited lines.
    pub fn make_room(&mut self, positions: u32) {
        if self.nodes.len() + 81 * positions as usize > CAPACITY {
            let size = |least: u32| -> usize {
                self.nodes.iter().filter(|node| node.visits >= least).map(|node| node.children().len()).sum()
            };
            let least = (2..32).map(|power| 1 << power).find(|&least| size(least) < CAPACITY / 3);
            self.keep(ROOT, least.unwrap_or(u32::MAX));
        }
    }

    /// Makes a node the root, and drops the rest. A node with fewer than `least_visits` loses its children.
    pub fn keep(&mut self, root: usize, least_visits: u32) {
        // Nodes may share their children, which must be copied only once. For the old index of each first
        // child, this holds the new index of the parent that they were copied for.
        let mut carriers: Vec<Option<u32>> = vec![None; self.nodes.len()];
        let mut kept = Self { nodes: vec![self.nodes[root]], ..Self::default() };
        let mut parent = ROOT;
        while let Some(&node) = kept.nodes.get(parent) {
            let first = kept.nodes.len();
            if node.child_count == 0 || node.visits < least_visits {
                kept.adopt(parent, first);
            } else {
                let carrier = *carriers[node.children().start].get_or_insert(parent as u32) as usize;
                if carrier == parent {
                    kept.nodes.extend_from_slice(&self.nodes[node.children()]);
                    kept.adopt(parent, first);
                } else {
                    kept.nodes[parent].first_child = kept.nodes[carrier].first_child;
                }
            }
            parent += 1;
        }
        self.expanded.retain(|_, node| {
            let Some(carrier) = carriers[self.nodes[*node as usize].children().start] else { return false };
            *node = carrier;
            true
        });
        self.nodes.clear();
        self.nodes.append(&mut kept.nodes);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Gives a node children with these values, and returns where the first is.
    fn grow(tree: &mut Tree, parent: usize, values: &[f32]) -> usize {
        let first = tree.nodes.len();
        tree.nodes.extend(values.iter().map(|&value| Node::guessed(Cell::Centre, Cell::Centre, value)));
        tree.adopt(parent, first);
        first
    }

    #[test]
    fn lines_to_one_position_share_its_moves_before_and_after_a_pruning() {
        let mut tree = Tree::default();
        tree.reset();
        let dropped = grow(&mut tree, ROOT, &[0.0; 2]);
        let played = dropped + 1;
        let position = 7;
        assert!(!tree.transpose(dropped, position));
        grow(&mut tree, dropped, &[0.25, 0.5]);
        let twins = grow(&mut tree, played, &[0.0; 3]);
        assert!(tree.transpose(twins, position) && tree.transpose(twins + 1, position));
        assert_eq!(tree.nodes[twins].value, -0.5);

        tree.keep(played, 0);
        assert_eq!(tree.nodes.len(), 1 + 3 + 2);
        assert!(tree.transpose(3, position));
        for twin in 1..=3 {
            assert_eq!(Vec::from_iter(tree.children(twin).iter().map(|node| node.value)), [0.25, 0.5]);
        }
    }
}
