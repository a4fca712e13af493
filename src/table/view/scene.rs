//! What to draw on the board, worked out from a round. The board component knows no rules, so
//! everything that it shows is in here.

use engine::coach::Hint;
use model::games::Controller;
use rules::{Cell, Outcome, Round, Seat, Square};

use crate::table::{Question, TableState};

#[derive(Clone, PartialEq)]
pub struct Scene {
    /// One grid, or nine.
    pub grids: Vec<Grid>,
    pub lines: Vec<[Cell; 3]>,
    pub winner: Option<Seat>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Grid {
    pub place: Option<Cell>,
    pub claim: Option<Outcome>,
    /// The seat that may play here next.
    pub open_to: Option<Seat>,
    /// It is part of the winning line.
    pub winning: bool,
    /// It is part of a hint's reason.
    pub cited: bool,
    pub spots: [Spot; 9],
}

#[derive(Clone, Copy, PartialEq)]
pub struct Spot {
    pub square: Square,
    pub mark: Option<Seat>,
    /// In Vanishing, 1 for its owner's oldest mark, then 2 and 3.
    pub age: Option<u8>,
    pub playable: bool,
    pub sends: Option<Sends>,
    pub accent: Option<Accent>,
}

/// Where a move would send the opponent.
#[derive(Clone, Copy, PartialEq)]
pub enum Sends {
    To(Cell),
    Anywhere,
}

/// A reason for a square to stand out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Accent {
    Last,
    Wilting,
    Winning,
    Advised,
    /// It is part of a hint's reason.
    Cited,
    Slip,
    Threat,
    /// The reply that refutes a move in a puzzle.
    Reply,
    /// Its move is pointed at, in a review.
    Pointed,
}

/// What a digit key comes to.
#[derive(Debug, PartialEq)]
pub enum Keyed {
    Pick(Square),
    /// The first of two digits has chosen a small board.
    Aim(Cell),
}

/// Column and row, from 0.
pub fn place(cell: Cell) -> (u8, u8) {
    ((cell.number() - 1) % 3, (cell.number() - 1) / 3)
}

/// An SVG path on a 6 × 6 grid, from the centre of a line's first cell to that of its last.
pub fn line_path(&[from, _, to]: &[Cell; 3]) -> String {
    let [(x1, y1), (x2, y2)] = [from, to].map(place).map(|(column, row)| (column * 2 + 1, row * 2 + 1));
    format!("M{x1} {y1}L{x2} {y2}")
}

impl Scene {
    pub fn of(table: &TableState) -> Self {
        let scene =
            Self::new(table.game().tournament.round(), table.game().mover() == Some(Controller::Here));
        match (&table.turn.question, table.turn.hint()) {
            (Some(Question::RiskyMove { square, threats }), _) => {
                scene.accent(Accent::Threat, threats).accent(Accent::Slip, &[*square])
            }
            (_, Some(hint)) => scene.advise(hint),
            _ => scene,
        }
    }

    pub fn new(round: &Round, accepts_moves: bool) -> Self {
        let position = round.position();
        let legal = round.legal();
        let lines = position.lines();
        let in_line = |cell: Cell| lines.iter().any(|line| line.contains(&cell));
        let spot = |square: Square| {
            let playable = accepts_moves && legal.contains(square);
            let accent = match square {
                Square { board: None, cell } if in_line(cell) => Some(Accent::Winning),
                _ if position.leaving() == Some(square) && !legal.is_empty() => Some(Accent::Wilting),
                _ => (round.moves().last() == Some(&square)).then_some(Accent::Last),
            };
            let sends = if playable { Sends::after(round, square) } else { None };
            Spot { square, mark: position.mark(square), age: position.age(square), playable, sends, accent }
        };
        let grid = |board: Option<Cell>| Grid {
            place: board,
            claim: board.and_then(|board| position.claim(board)),
            open_to: (board.is_some() && legal.into_iter().any(|square| square.board == board))
                .then(|| position.turn()),
            winning: board.is_some_and(in_line),
            cited: false,
            spots: Cell::ALL.map(|cell| spot(Square { board, cell })),
        };
        let grids =
            position.squares().filter(|square| square.cell == Cell::TopLeft).map(|first| grid(first.board));
        Self { grids: grids.collect(), winner: (!lines.is_empty()).then(|| position.turn().other()), lines }
    }

    #[must_use]
    pub fn accent(mut self, accent: Accent, squares: &[Square]) -> Self {
        let spots = self.grids.iter_mut().flat_map(|grid| &mut grid.spots);
        for spot in spots {
            if squares.contains(&spot.square) {
                spot.accent = Some(accent);
            }
        }
        self
    }

    /// Draws a hint and its reason.
    #[must_use]
    pub fn advise(mut self, hint: &Hint) -> Self {
        for grid in &mut self.grids {
            grid.cited = grid.place.is_some_and(|place| hint.boards.contains(&place));
        }
        self.accent(Accent::Cited, &hint.squares).accent(Accent::Advised, &[hint.square])
    }

    pub fn spots(&self) -> impl Iterator<Item = &Spot> {
        self.grids.iter().flat_map(|grid| &grid.spots)
    }

    /// Where the focus should go, if it is on a small board that cannot be played in and another can.
    pub fn way_on_from(&self, focused: Square) -> Option<Square> {
        let playable = || self.spots().filter(|spot| spot.playable).map(|spot| spot.square);
        if playable().any(|square| square.board == focused.board) {
            return None;
        }
        playable().next()
    }

    /// A digit plays in the one board that is open. With a choice of boards, the first digit
    /// chooses one; if that one is closed, its refusal says so.
    pub fn key(&self, digit: Cell, aim: Option<Cell>) -> Keyed {
        let mut open = self.grids.iter().filter(|grid| grid.open_to.is_some()).filter_map(|grid| grid.place);
        match (aim, open.clone().count()) {
            (_, 0 | 1) => Keyed::Pick(Square { board: open.next(), cell: digit }),
            (None, _) if open.any(|board| board == digit) => Keyed::Aim(digit),
            (aim, _) => Keyed::Pick(Square { board: aim.or(Some(digit)), cell: digit }),
        }
    }
}

impl Sends {
    fn after(round: &Round, square: Square) -> Option<Self> {
        let mut boards = round.position().after(square).ok()?.legal().filter_map(|next| next.board);
        let first = boards.next()?;
        Some(if boards.all(|board| board == first) { Self::To(first) } else { Self::Anywhere })
    }
}

impl Grid {
    /// Whether a square is marked for a reason that the token of a won board must not hide.
    pub fn is_annotated(&self) -> bool {
        self.spots.iter().any(|spot| spot.accent.is_some_and(|accent| accent != Accent::Last))
    }
}

impl Accent {
    /// Its class, and the entry that adds it to a square's label.
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Last => ("last", "square.last"),
            Self::Wilting => ("wilting", "square.wilting"),
            Self::Winning => ("winning", "square.winning"),
            Self::Advised => ("advised", "square.advised"),
            Self::Cited => ("cited", "square.cited"),
            Self::Slip => ("slip", "square.slip"),
            Self::Threat => ("threat", "square.threat"),
            Self::Reply => ("reply", "square.reply"),
            Self::Pointed => ("pointed", "square.pointed"),
        }
    }
}
