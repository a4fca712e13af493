//! What the small boards mean for the large one.

use rules::{BySeat, Cell, Cells, Seat, Ultimate};

use super::inputs::{grids, target};

/// Each seat's prospects in the small boards. It is carried from move to move.
#[derive(Clone, Copy, Default)]
pub struct Outlook {
    /// The open boards that each seat could win with one move.
    pub(super) threatened: BySeat<Cells>,
    /// The boards that each seat has won or still can.
    winnable: BySeat<Cells>,
}

impl Outlook {
    pub(super) const GRIDS: usize = 6;

    pub fn new(position: &Ultimate) -> Self {
        Cell::ALL.into_iter().fold(Self::default(), |outlook, board| outlook.after(position, board))
    }

    /// Catches up with a move in one board.
    #[inline(always)]
    pub fn after(mut self, position: &Ultimate, board: Cell) -> Self {
        for seat in Seat::ALL {
            let has_room = !position.closed().has(board) & (!position.marks(seat.other(), board)).has_line();
            let has_threat = !position.takes(seat, board).is_empty();
            self.winnable[seat] = self.winnable[seat].with(board, has_room | position.won(seat).has(board));
            self.threatened[seat] = self.threatened[seat].with(board, has_threat);
        }
        self
    }

    /// The boards in which a seat could win the round with one move.
    pub fn decisive(self, position: &Ultimate, seat: Seat) -> Cells {
        position.won(seat).completing() & self.threatened[seat]
    }

    /// Whether neither seat can make a line any more.
    pub fn is_dead(self) -> bool {
        self.winnable.find(|boards| boards.has_line()).is_none()
    }

    /// For the mover and then the other seat, which boards are useless, complete a line or decide
    /// the round. Then the target.
    #[inline(always)]
    pub(super) fn word(self, position: &Ultimate) -> u64 {
        let side = |seat: Seat| {
            let useful = self.winnable[seat].in_lines() & !position.closed();
            // Flagging the useless boards, not the useful ones, leaves fewer inputs to sum.
            let useless = !useful & !position.closed();
            grids([useless, position.won(seat).completing() & useful, self.decisive(position, seat)])
        };
        side(position.mover())
            | side(position.mover().other()) << (Self::GRIDS / 2 * 9)
            | 1 << (Self::GRIDS * 9 + target(position))
    }
}
