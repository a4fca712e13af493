//! Exact search of Ultimate, for short wins and for positions with few squares left.

use super::worth::Worth;
use crate::rules::{Cells, Seat, Ultimate};

/// The squares that can still be played, now or later.
pub fn open_squares(position: &Ultimate) -> u8 {
    (!position.closed()).map(|board| position.vacant(board).count() as u8).sum()
}

/// The exact worth of the move that led to a position. The time that it takes
/// grows exponentially with [`open_squares`].
pub fn worth(after: &Ultimate) -> Worth {
    let (mover, longest) = (after.mover().other(), open_squares(after));
    let soonest = |seat| {
        wins(after, seat, longest)
            .then(|| (0..longest).find(|&plies| wins(after, seat, plies)).unwrap_or(longest))
    };
    let win = soonest(mover).map(|plies| Worth::Win(plies + 1));
    win.or_else(|| soonest(mover.other()).map(|plies| Worth::Loss(plies + 1))).unwrap_or(Worth::Draw)
}

/// Whether a seat has won, or can force a win within so many plies.
pub fn wins(position: &Ultimate, seat: Seat, plies: u8) -> bool {
    if position.allowed().is_empty() {
        return position.won(seat).has_line();
    }
    let is_mover = position.mover() == seat;
    let at_once = position.won(position.mover()).completing() & position.allowed();
    if at_once.into_iter().any(|board| !position.takes(position.mover(), board).is_empty()) {
        return is_mover && plies > 0;
    }
    if fewest_marks(position, seat) > (plies + u8::from(is_mover)) / 2 {
        return false;
    }
    let mut results = position.moves().map(|step| wins(&position.after(step), seat, plies - 1));
    if is_mover { results.any(|won| won) } else { results.all(|won| won) }
}

/// No fewer marks than this can win the round for a seat, even unopposed.
fn fewest_marks(position: &Ultimate, seat: Seat) -> u8 {
    let missing = |line: Cells| -> u8 {
        let boards = line & !position.won(seat);
        boards.map(|board| if position.takes(seat, board).is_empty() { 2 } else { 1 }).sum()
    };
    position.winnable(seat).lines().map(missing).min().unwrap_or(u8::MAX)
}
