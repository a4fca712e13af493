use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

use serde::{Deserialize, Serialize};

/// A place on a 3×3 grid: a square within its board, or a small board within
/// the large one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Cell {
    TopLeft,
    Top,
    TopRight,
    Left,
    Centre,
    Right,
    BottomLeft,
    Bottom,
    BottomRight,
}

impl Cell {
    /// Every cell, in reading order.
    pub const ALL: [Self; 9] = [
        Self::TopLeft,
        Self::Top,
        Self::TopRight,
        Self::Left,
        Self::Centre,
        Self::Right,
        Self::BottomLeft,
        Self::Bottom,
        Self::BottomRight,
    ];

    /// 1 to 9, in reading order.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    /// The inverse of [`Cell::number`].
    pub fn from_number(number: u8) -> Option<Self> {
        Self::ALL.get(usize::from(number.checked_sub(1)?)).copied()
    }
}

/// A set of cells, as nine bits. Iterates in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cells(u16);

/// In octal, each digit is a row.
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// For each set, the cells that would give it a line: all of them if it has one.
static COMPLETING: [u16; 512] = {
    let mut table = [0; 512];
    let mut at = 0;
    while at < 512 * LINES.len() {
        let set = at / LINES.len();
        let missing = LINES[at % LINES.len()] & !(set as u16);
        match missing.count_ones() {
            0 => table[set] = Cells::ALL.0,
            1 => table[set] |= missing,
            _ => {}
        }
        at += 1;
    }
    table
};

/// For each set, the cells of the lines within it.
static IN_LINES: [u16; 512] = {
    let mut table = [0; 512];
    let mut at = 0;
    while at < 512 * LINES.len() {
        let set = at / LINES.len();
        let line = LINES[at % LINES.len()];
        if set as u16 & line == line {
            table[set] |= line;
        }
        at += 1;
    }
    table
};

impl Cells {
    /// The empty set.
    pub const NONE: Self = Self(0);
    /// All nine cells.
    pub const ALL: Self = Self(0o777);

    /// The set as a number. The mask shows the compiler that it is below 512, so look-ups need no bounds check.
    pub fn bits(self) -> usize {
        usize::from(self.0 & Self::ALL.0)
    }

    /// Whether the set holds no cell.
    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// Whether the set holds a cell.
    pub fn has(self, cell: Cell) -> bool {
        !(self & cell.into()).is_empty()
    }

    /// The one cell of a set that has exactly one.
    pub fn only(mut self) -> Option<Cell> {
        let first = self.next()?;
        if self.is_empty() { Some(first) } else { None }
    }

    /// The cells, taken or not, that would give this set a line.
    pub fn completing(self) -> Self {
        Self(COMPLETING[self.bits()])
    }

    /// Whether the set holds three in a row.
    pub fn has_line(self) -> bool {
        self.completing() == Self::ALL
    }

    /// The cells that lie on a line within this set.
    pub fn in_lines(self) -> Self {
        Self(IN_LINES[self.bits()])
    }

    /// This set, with one cell in it or out of it.
    pub fn with(self, cell: Cell, is_in: bool) -> Self {
        Self(self.0 & !(1 << cell as u8) | u16::from(is_in) << cell as u8)
    }

    /// The lines within this set.
    pub fn lines(self) -> impl Iterator<Item = Self> {
        LINES.into_iter().map(Self).filter(move |&line| self & line == line)
    }
}

impl Iterator for Cells {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let cell = *Cell::ALL.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(cell)
    }

    fn count(self) -> usize {
        self.0.count_ones() as usize
    }
}

impl From<Cell> for Cells {
    fn from(cell: Cell) -> Self {
        Self(1 << cell as u8)
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Cells {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Not for Cells {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ Self::ALL.0)
    }
}
