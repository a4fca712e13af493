use super::{BySeat, Cells, RuleSet, Seat, Square};

/// Marks stay where they are put.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Classic {
    marks: BySeat<Cells>,
    turn: Seat,
}

impl Classic {
    pub fn new(opener: Seat) -> Self {
        Self { marks: BySeat::default(), turn: opener }
    }
}

impl RuleSet for Classic {
    fn turn(&self) -> Seat {
        self.turn
    }

    fn place(&mut self, square: Square) {
        self.marks[self.turn] |= square.cell.into();
        self.turn = self.turn.other();
    }

    fn held(&self) -> BySeat<Cells> {
        self.marks
    }
}
