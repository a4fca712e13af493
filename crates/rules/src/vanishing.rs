use super::{BySeat, Cell, Cells, RuleSet, Seat, Square};

/// Each seat keeps only its three newest marks. The oldest is still on the
/// board while the mover chooses, so its square cannot be chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Vanishing {
    /// Oldest first, filled from the end.
    marks: BySeat<[Option<Cell>; 3]>,
    turn: Seat,
}

impl Vanishing {
    pub fn new(opener: Seat) -> Self {
        Self { marks: BySeat::default(), turn: opener }
    }
}

impl RuleSet for Vanishing {
    fn turn(&self) -> Seat {
        self.turn
    }

    fn place(&mut self, square: Square) {
        let [_, middle, newest] = self.marks[self.turn];
        self.marks[self.turn] = [middle, newest, Some(square.cell)];
        self.turn = self.turn.other();
    }

    fn held(&self) -> BySeat<Cells> {
        BySeat::new(|seat| {
            let marks = self.marks[seat].into_iter().flatten();
            marks.fold(Cells::NONE, |cells, cell| cells | cell.into())
        })
    }

    fn leaving(&self) -> Option<Square> {
        let [oldest, ..] = self.marks[self.turn];
        oldest.map(Square::from)
    }

    fn age(&self, square: Square) -> Option<u8> {
        let oldest_first = self.marks[self.mark(square)?].into_iter().flatten();
        oldest_first.zip(1..).find(|&(cell, _)| Square::from(cell) == square).map(|(_, age)| age)
    }
}
