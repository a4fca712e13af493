use std::{fmt, ops::BitOr};

use serde::{Deserialize, Serialize};

use super::{Cell, Cells, Illegal};

/// Where a mark can go. Written 1 to 9, or in Ultimate as two digits: board,
/// then cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Square {
    /// The small board, under rules that have them.
    pub board: Option<Cell>,
    /// The place within the board.
    pub cell: Cell,
}

impl From<Cell> for Square {
    fn from(cell: Cell) -> Self {
        Self { board: None, cell }
    }
}

impl From<Square> for u8 {
    fn from(square: Square) -> Self {
        square.board.map_or(0, Cell::number) * 10 + square.cell.number()
    }
}

impl TryFrom<u8> for Square {
    type Error = Illegal;

    fn try_from(number: u8) -> Result<Self, Illegal> {
        let digit = |digit: u8| Cell::from_number(digit).ok_or(Illegal::NoSuchSquare);
        let board = if number >= 10 { Some(digit(number / 10)?) } else { None };
        Ok(Self { board, cell: digit(number % 10)? })
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        u8::from(*self).fmt(f)
    }
}

/// A set of squares. Iterates in the order of their numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Squares(u128);

impl Squares {
    /// Some cells of one board. A square's bit is its number.
    pub(super) fn of(board: Option<Cell>, cells: Cells) -> Self {
        let first = Square { board, cell: Cell::TopLeft };
        Self((cells.bits() as u128) << u8::from(first))
    }

    /// Whether the set holds a square.
    pub fn contains(self, square: Square) -> bool {
        self.0 >> u8::from(square) & 1 == 1
    }

    /// Whether the set holds nothing.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl BitOr for Squares {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Iterator for Squares {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        let square = Square::try_from(self.0.trailing_zeros() as u8).ok()?;
        self.0 &= self.0 - 1;
        Some(square)
    }

    fn count(self) -> usize {
        self.0.count_ones() as usize
    }
}
