use super::{BySeat, Cell, Cells, Outcome, RuleSet, Seat, Square, Squares};

/// Nine small boards, as bitboards. The tree search plays on this directly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ultimate {
    marks: BySeat<[Cells; 9]>,
    won: BySeat<Cells>,
    /// The boards that are won or full.
    closed: Cells,
    /// The boards that the mover may play in: none once the round is over.
    allowed: Cells,
    turn: Seat,
}

impl Ultimate {
    /// The empty board.
    pub fn new(opener: Seat) -> Self {
        Self {
            marks: BySeat::default(),
            won: BySeat::default(),
            closed: Cells::NONE,
            allowed: Cells::ALL,
            turn: opener,
        }
    }

    /// The seat to move.
    pub fn mover(&self) -> Seat {
        self.turn
    }

    /// A seat's marks in a small board.
    pub fn marks(&self, seat: Seat, board: Cell) -> Cells {
        self.marks[seat][board as usize]
    }

    /// The cells of a small board that hold no mark, whether or not the board is closed.
    pub fn vacant(&self, board: Cell) -> Cells {
        !(self.marks(Seat::Bee, board) | self.marks(Seat::Sunflower, board))
    }

    /// The boards that a seat has won.
    pub fn won(&self, seat: Seat) -> Cells {
        self.won[seat]
    }

    /// The boards that are won or full.
    pub fn closed(&self) -> Cells {
        self.closed
    }

    /// The boards that the mover may play in: none once the round is over.
    pub fn allowed(&self) -> Cells {
        self.allowed
    }

    /// Every legal move, as board and cell.
    pub fn moves(&self) -> impl Iterator<Item = (Cell, Cell)> + use<> {
        let position = *self;
        self.allowed.flat_map(move |board| position.vacant(board).map(move |cell| (board, cell)))
    }

    /// The position after one of [`Ultimate::moves`].
    pub fn after(mut self, (board, cell): (Cell, Cell)) -> Self {
        self.put(board, cell);
        self
    }

    /// The boards that a seat has won, or still has room to.
    pub fn winnable(&self, seat: Seat) -> Cells {
        let open = (!self.closed).filter(|&board| (!self.marks(seat.other(), board)).has_line());
        open.fold(self.won[seat], |boards, board| boards | board.into())
    }

    /// The cells with which a seat would win a board: none once it is closed.
    pub fn takes(&self, seat: Seat, board: Cell) -> Cells {
        let cells = self.marks(seat, board).completing() & self.vacant(board);
        if self.closed.has(board) { Cells::NONE } else { cells }
    }

    /// Marks a vacant cell of an allowed board.
    #[inline]
    pub fn put(&mut self, board: Cell, cell: Cell) {
        let mover = self.turn;
        self.turn = mover.other();
        self.marks[mover][board as usize] |= cell.into();
        if self.marks(mover, board).has_line() {
            self.won[mover] |= board.into();
            self.closed |= board.into();
            if self.won[mover].has_line() {
                self.allowed = Cells::NONE;
                return;
            }
        } else if self.vacant(board).is_empty() {
            self.closed |= board.into();
        }
        self.allowed = if self.closed.has(cell) { !self.closed } else { cell.into() };
    }
}

/// The given cells of each given board.
fn gather(boards: Cells, cells: impl Fn(Cell) -> Cells) -> Squares {
    boards.fold(Squares::default(), |all, board| all | Squares::of(Some(board), cells(board)))
}

impl RuleSet for Ultimate {
    fn turn(&self) -> Seat {
        self.turn
    }

    fn place(&mut self, square: Square) {
        if let Some(board) = square.board {
            self.put(board, square.cell);
        }
    }

    fn held(&self) -> BySeat<Cells> {
        self.won
    }

    fn squares(&self) -> Squares {
        gather(Cells::ALL, |_| Cells::ALL)
    }

    fn choices(&self) -> Squares {
        gather(self.allowed, |board| self.vacant(board))
    }

    fn mark(&self, square: Square) -> Option<Seat> {
        let board = square.board?;
        self.marks.find(|boards| boards[board as usize].has(square.cell))
    }

    fn claim(&self, board: Cell) -> Option<Outcome> {
        if !self.closed.has(board) {
            return None;
        }
        let owner = self.won.find(|boards| boards.has(board));
        Some(owner.map_or(Outcome::Draw, Outcome::Win))
    }
}
