//! What the network is told about a position of Ultimate.

use crate::rules::{BySeat, Cell, Cells, Position, Seat, Ultimate};

/// A small board has four grids of nine inputs, and then seven flags.
const BOARD_GRIDS: usize = 4;
const PER_BOARD: usize = BOARD_GRIDS * 9 + 7;
/// The large board has six grids.
const LARGE_GRIDS: usize = 6;
/// Where the mover must play: in one of nine boards, or anywhere.
pub const TARGETS: usize = 10;
pub(super) const FIRST_TARGET: usize = 9 * PER_BOARD + LARGE_GRIDS * 9;
/// How many inputs there are. Each is on or off.
pub const INPUTS: usize = FIRST_TARGET + TARGETS;

/// The inputs of one position, as one seat sees it.
#[derive(Clone, Copy)]
pub(crate) struct Inputs {
    /// One word of bits for each small board, and one for the large.
    pub words: [u64; 10],
    seat: Seat,
    /// The open boards that each seat could win with one move.
    threatened: BySeat<Cells>,
    /// The boards that each seat has won or still can.
    winnable: BySeat<Cells>,
}

impl Inputs {
    pub fn new(position: &Ultimate, seat: Seat) -> Self {
        let mut inputs =
            Self { words: [0; 10], seat, threatened: BySeat::default(), winnable: BySeat::default() };
        Cell::ALL.into_iter().for_each(|board| inputs.read_small(position, board));
        inputs.read_large(position);
        inputs
    }

    /// Catches up with a move in one board.
    #[inline]
    pub fn update(&mut self, position: &Ultimate, board: Cell) {
        self.read_small(position, board);
        self.read_large(position);
    }

    /// The boards in which a seat could win the round with one move.
    pub fn decisive(&self, position: &Ultimate, seat: Seat) -> Cells {
        position.won(seat).completing() & self.threatened[seat]
    }

    /// Whether neither seat can make a line any more.
    pub fn is_dead(&self) -> bool {
        self.winnable.find(|boards| boards.has_line()).is_none()
    }

    #[inline]
    fn read_small(&mut self, position: &Ultimate, board: Cell) {
        let (seats, closed) = ([self.seat, self.seat.other()], position.closed().has(board));
        let marks = seats.map(|seat| position.marks(seat, board));
        let takes = seats.map(|seat| position.takes(seat, board));
        let won = seats.map(|seat| position.won(seat).has(board));
        let threat = takes.map(|cells| !cells.is_empty());
        let shut_out = [marks[1], marks[0]].map(|theirs| !(!theirs).has_line());
        for (side, seat) in seats.into_iter().enumerate() {
            let winnable = if closed { won[side] } else { !shut_out[side] };
            self.threatened[seat] = self.threatened[seat].with(board, threat[side]);
            self.winnable[seat] = self.winnable[seat].with(board, winnable);
        }
        self.words[board as usize] = if closed {
            flags([won[0], won[1], !won[0] && !won[1]]) << (BOARD_GRIDS * 9 + 4)
        } else {
            grids([marks[0], marks[1], takes[0], takes[1]])
                | flags([threat[0], threat[1], shut_out[0], shut_out[1]]) << (BOARD_GRIDS * 9)
        };
    }

    #[inline]
    fn read_large(&mut self, position: &Ultimate) {
        let [ours, theirs] = [self.seat, self.seat.other()].map(|seat| {
            let useful = self.winnable[seat].in_lines() & !position.closed();
            // Few inputs are on, and so few are summed, if the useless boards are the ones named.
            let useless = !useful & !position.closed();
            grids([useless, position.won(seat).completing() & useful, self.decisive(position, seat)])
        });
        self.words[9] = ours | theirs << (LARGE_GRIDS / 2 * 9);
    }
}

fn grids<const N: usize>(grids: [Cells; N]) -> u64 {
    grids.iter().rev().fold(0, |word, cells| word << 9 | cells.bits() as u64)
}

fn flags<const N: usize>(flags: [bool; N]) -> u64 {
    flags.iter().rev().fold(0, |word, &flag| word << 1 | u64::from(flag))
}

/// The inputs that the set bits of one word stand for.
pub(super) fn numbers(word: usize, mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(word * PER_BOARD + bit)
    })
}

pub(super) fn target(position: &Ultimate) -> usize {
    position.allowed().only().map_or(TARGETS - 1, |board| board as usize)
}

/// The inputs that are on for the mover, the target last. `None` under other rules.
pub fn active_inputs(position: Position) -> Option<Vec<u16>> {
    let position = position.as_ultimate()?;
    let words = Inputs::new(&position, position.mover()).words.into_iter().enumerate();
    let inputs = words.flat_map(|(word, bits)| numbers(word, bits)).chain([FIRST_TARGET + target(&position)]);
    Some(inputs.map(|input| input as u16).collect())
}

/// What an input becomes when every grid's cells are rearranged alike.
pub fn rearranged(input: usize, cells: [usize; 9]) -> usize {
    let (word, grids) =
        if input < 9 * PER_BOARD { (input / PER_BOARD, BOARD_GRIDS) } else { (9, LARGE_GRIDS + 1) };
    let bit = input - word * PER_BOARD;
    let bit = if bit < grids * 9 { bit / 9 * 9 + cells[bit % 9] } else { bit };
    cells.get(word).unwrap_or(&word) * PER_BOARD + bit
}
