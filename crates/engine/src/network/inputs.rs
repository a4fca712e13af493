//! What the network is told about a position of Ultimate, and how those inputs are numbered.
//!
//! The inputs come in words of bits: a [`Pattern`] for each small board, one for the large board
//! from its [`Outlook`], and one for the mover's [`options`]. A word starts with grids of nine bits.

use rules::{Cell, Cells, Position, Ultimate};

use super::{Outlook, Pattern, options};

/// The words that follow those of the nine small boards.
pub(super) const LARGE: usize = 9;
pub(super) const OPTIONS: usize = 10;
pub(super) const WORDS: usize = 11;

const SMALL_BITS: usize = Pattern::GRIDS * 9 + Pattern::FLAGS;
/// Where the mover must play: in one of nine boards, or anywhere.
pub const TARGETS: usize = 10;
/// How many inputs describe the boards. The target is the last of them, and the options follow.
pub const BOARD_INPUTS: usize = 9 * SMALL_BITS + Outlook::GRIDS * 9 + TARGETS;
/// How many inputs there are. Each is on or off.
pub const INPUTS: usize = BOARD_INPUTS + options::GRIDS * 9 + options::FLAGS;

pub(super) fn grids<const N: usize>(grids: [Cells; N]) -> u64 {
    grids.iter().rev().fold(0, |word, cells| word << 9 | cells.bits() as u64)
}

pub(super) fn flags<const N: usize>(flags: [bool; N]) -> u64 {
    flags.iter().rev().fold(0, |word, &flag| word << 1 | u64::from(flag))
}

fn first_input(word: usize) -> usize {
    if word == OPTIONS { BOARD_INPUTS } else { word * SMALL_BITS }
}

/// The inputs that the set bits of one word stand for.
pub(super) fn numbers(word: usize, mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if bits == 0 {
            return None;
        }
        let bit = bits.trailing_zeros() as usize;
        bits &= bits - 1;
        Some(first_input(word) + bit)
    })
}

pub(super) fn target(position: &Ultimate) -> usize {
    position.allowed().only().map_or(TARGETS - 1, |board| board as usize)
}

/// The inputs that are on for the mover, in order. `None` under other rules.
pub fn active_inputs(position: Position) -> Option<Vec<u16>> {
    let position = position.as_ultimate()?;
    let outlook = Outlook::new(&position);
    let small = Cell::ALL.map(|board| Pattern::new(&position, position.mover(), board).word());
    let words = small.into_iter().chain([outlook.word(&position), options::word(&position, outlook)]);
    Some(words.enumerate().flat_map(|(word, bits)| numbers(word, bits)).map(|input| input as u16).collect())
}

/// What an input becomes when every grid's cells are rearranged alike.
pub fn rearranged(input: usize, cells: [usize; 9]) -> usize {
    let (word, grids) = match input {
        BOARD_INPUTS.. => (OPTIONS, options::GRIDS),
        // The nine boards among the targets are one more grid.
        _ if input >= first_input(LARGE) => (LARGE, Outlook::GRIDS + 1),
        _ => (input / SMALL_BITS, Pattern::GRIDS),
    };
    let bit = input - first_input(word);
    let bit = if bit < grids * 9 { bit / 9 * 9 + cells[bit % 9] } else { bit };
    first_input(*cells.get(word).unwrap_or(&word)) + bit
}
