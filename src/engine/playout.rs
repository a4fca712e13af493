//! Playing a round of Ultimate to its end, quickly and not quite at random.

use super::rng::Rng;
use crate::rules::{BySeat, Cell, Cells, Outcome, Seat, Ultimate};

/// Each set's size and members, so that choosing one takes a single look-up.
static MEMBERS: [(u8, [Cell; 15]); 512] = {
    let mut table = [(0, [Cell::TopLeft; 15]); 512];
    let mut at = 0;
    while at < 512 * 9 {
        let (set, bit) = (at / 9, at % 9);
        if set >> bit & 1 == 1 {
            table[set].1[table[set].0 as usize] = Cell::ALL[bit];
            table[set].0 += 1;
        }
        at += 1;
    }
    table
};

fn pick(cells: Cells, rng: &mut Rng) -> Cell {
    let (size, members) = &MEMBERS[cells.bits()];
    members[rng.below(u32::from(*size)) as usize]
}

/// The cells that are also wanted, unless none is.
fn narrow(cells: Cells, wanted: Cells) -> Cells {
    if (cells & wanted).is_empty() { cells } else { cells & wanted }
}

/// A position, with the small boards that each seat could win in one move.
#[derive(Clone, Copy, PartialEq)]
pub struct State {
    pub position: Ultimate,
    threats: BySeat<Cells>,
}

impl State {
    pub fn new(position: Ultimate) -> Self {
        let mut state = Self { position, threats: BySeat::default() };
        Cells::ALL.for_each(|board| state.survey(board));
        state
    }

    #[inline]
    pub fn play(&mut self, board: Cell, cell: Cell) {
        self.position.put(board, cell);
        self.survey(board);
    }

    #[inline]
    fn survey(&mut self, board: Cell) {
        for seat in Seat::ALL {
            let threat = if self.takes(seat, board).is_empty() { Cells::NONE } else { board.into() };
            self.threats[seat] = self.threats[seat] & !Cells::from(board) | threat;
        }
    }

    /// The cells with which a seat would win an open board.
    fn takes(&self, seat: Seat, board: Cell) -> Cells {
        self.position.marks(seat, board).completing() & self.position.vacant(board)
    }

    /// The boards in which a seat could win the round with one move.
    fn decisive(&self, seat: Seat) -> Cells {
        self.position.won(seat).completing() & self.threats[seat] & !self.position.closed()
    }

    pub fn mover_wins_at_once(&self) -> bool {
        !(self.decisive(self.position.mover()) & self.position.allowed()).is_empty()
    }

    /// Plays on from an undecided or drawn position. Each side wins when it can.
    /// Failing that, it tries in turn not to send the other where they would win, not
    /// to give them a free move, and to take or block a small board.
    pub fn play_out(mut self, rng: &mut Rng) -> Outcome {
        loop {
            let (mover, allowed) = (self.position.mover(), self.position.allowed());
            if self.mover_wins_at_once() {
                return Outcome::Win(mover);
            }
            if allowed.is_empty() {
                return Outcome::Draw;
            }
            let board = match allowed.only() {
                Some(board) => board,
                None => pick(narrow(allowed, self.threats[mover]), rng),
            };
            let mut cells = self.position.vacant(board);
            let fatal = self.decisive(mover.other());
            if !fatal.is_empty() {
                cells = narrow(cells, !(fatal | self.position.closed()));
            }
            cells = narrow(cells, !self.position.closed());
            cells = narrow(cells, self.takes(mover, board) | self.takes(mover.other(), board));
            self.play(board, pick(cells, rng));
        }
    }
}
