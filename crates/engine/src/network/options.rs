//! What the network is told about the mover's options: where each would send the other seat.
//!
//! One hidden layer can hardly work this out from the boards, and most tactics turn on it.

use rules::{Cells, Ultimate};

use super::{
    Outlook,
    inputs::{flags, grids},
};

pub(super) const GRIDS: usize = 5;
pub(super) const FLAGS: usize = 16;

/// With one board to play in, grids of its cells by kind. With any number, flags that sum them up.
#[inline(always)]
pub(super) fn word(position: &Ultimate, outlook: Outlook) -> u64 {
    let mover = position.mover();
    let other = position.mover().other();
    // The cells that can be played, those that win their board, and those that stop the other's win.
    let [mut vacant, mut takes, mut blocks] = [Cells::NONE; 3];
    for board in position.allowed() {
        let cells = position.vacant(board);
        vacant |= cells;
        takes |= position.marks(mover, board).completing() & cells;
        blocks |= position.marks(other, board).completing() & cells;
    }

    // The cells that let the other seat win the round, choose any board, win a board, or do none of these.
    let decisive = outlook.decisive(position, other);
    let fatal = if decisive.is_empty() { Cells::NONE } else { decisive | position.closed() };
    let freeing = position.closed() & !fatal;
    let costly = outlook.threatened[other] & !fatal;
    let quiet = !(fatal | freeing | costly);

    // One of three flags for none, one or two cells.
    let few = |cells: Cells| 1 << cells.count() & 0b111;
    // One of four flags for the most harmless kind among some cells.
    let mildest = |cells: Cells| {
        let kinds = flags([quiet, costly, freeing, fatal].map(|kind| !(cells & kind).is_empty()));
        kinds & kinds.wrapping_neg()
    };
    let summary = few(vacant & quiet)
        | few(vacant & !fatal) << 3
        | mildest(takes) << 6
        | mildest(blocks) << 10
        | flags([(vacant & (quiet | costly)).is_empty(), !(takes & blocks & !fatal).is_empty()]) << 14;
    let cells = grids([vacant & quiet, vacant & costly, vacant & freeing, takes & !fatal, blocks & !fatal]);
    summary << (GRIDS * 9) | if position.allowed().only().is_some() { cells } else { 0 }
}
