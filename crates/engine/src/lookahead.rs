//! Ultimate as a person plays it: look a few moves ahead, and count the boards.

use rules::{Seat, Square, Ultimate};

const WIN: i32 = 1000;

/// The moves that seem best when looking so many plies ahead, the move itself included.
pub fn best_within(position: &Ultimate, horizon: u8) -> Vec<Square> {
    let mut best = Vec::new();
    let mut highest = -2 * WIN;
    for (board, cell) in position.moves() {
        let score = -search(&position.after((board, cell)), horizon - 1, -2 * WIN, 1 - highest);
        if score > highest {
            best.clear();
            highest = score;
        }
        if score == highest {
            best.push(Square { board: Some(board), cell });
        }
    }
    best
}

/// Alpha-beta, for the mover. A sooner win scores more.
fn search(position: &Ultimate, plies: u8, mut alpha: i32, beta: i32) -> i32 {
    let mover = position.mover();
    if position.allowed().is_empty() {
        return if position.won(mover.other()).has_line() { -WIN - i32::from(plies) } else { 0 };
    }
    if plies == 0 {
        return count(position, mover) - count(position, mover.other());
    }
    for step in position.moves() {
        alpha = alpha.max(-search(&position.after(step), plies - 1, -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

/// A seat's boards, its open lines of two boards, and the boards that it threatens.
fn count(position: &Ultimate, seat: Seat) -> i32 {
    let won = position.won(seat);
    let open = !position.closed();
    let threatened = open.filter(|&board| !position.takes(seat, board).is_empty());
    (4 * won.count() + 4 * (won.completing() & open).count() + threatened.count()) as i32
}
