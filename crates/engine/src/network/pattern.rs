//! What the network is told about one small board.

use rules::{Cell, Cells, Seat, Ultimate};

use super::inputs::{flags, grids};

/// One seat's marks in a small board, and then the other's. A closed board has forgotten its
/// marks: it is all the winner's, or all both seats' if it is drawn.
#[derive(Clone, Copy, Default)]
pub struct Pattern([Cells; 2]);

impl Pattern {
    pub(super) const GRIDS: usize = 4;
    pub(super) const FLAGS: usize = 7;

    #[inline]
    pub fn new(position: &Ultimate, seat: Seat, board: Cell) -> Self {
        let cells = |seat: Seat| {
            let closed = if position.won(seat.other()).has(board) { Cells::NONE } else { Cells::ALL };
            if position.closed().has(board) { closed } else { position.marks(seat, board) }
        };
        Self([cells(seat), cells(seat.other())])
    }

    /// Every board, as the seat that waits sees it. After the next move, that is the mover's view.
    pub fn all(position: &Ultimate) -> [Self; 9] {
        let mut patterns = [Self::default(); 9];
        for board in Cell::ALL {
            patterns[board as usize] = Self::new(position, position.mover().other(), board);
        }
        patterns
    }

    /// A number that no other pattern has.
    pub fn key(self) -> u64 {
        grids(self.0)
    }

    /// For an open board: each side's marks, the squares that would win it, and whether a side is
    /// shut out. For a closed one: won, lost or drawn.
    pub(super) fn word(self) -> u64 {
        let [ours, theirs] = self.0;
        let vacant = !(ours | theirs);
        if vacant.is_empty() {
            return flags([theirs.is_empty(), ours.is_empty(), ours == theirs]) << (Self::GRIDS * 9 + 4);
        }
        let takes = self.0.map(|marks| marks.completing() & vacant);
        let threat = takes.map(|cells| !cells.is_empty());
        let shut_out = [theirs, ours].map(|marks| !(!marks).has_line());
        grids([ours, theirs, takes[0], takes[1]])
            | flags([threat[0], threat[1], shut_out[0], shut_out[1]]) << (Self::GRIDS * 9)
    }
}
