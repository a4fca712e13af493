//! Exact search of Ultimate, for positions with few squares left.

use std::collections::HashMap;

use rules::{Seat, Ultimate};

use super::evaluation::Evaluation;

/// The most open squares that [`settle`] takes on, and the most positions that it keeps for one seat.
const REACH: u8 = 32;
const EFFORT: usize = 60_000;

/// The squares that can still be played, now or later.
pub fn open_squares(position: &Ultimate) -> u8 {
    (!position.closed()).map(|board| position.vacant(board).count() as u8).sum()
}

/// What a position is worth to its mover, or `None` if that is too much work to find. It does
/// not ask how soon a win comes.
pub fn settle(position: &Ultimate) -> Option<Evaluation> {
    let plies = open_squares(position);
    if plies > REACH {
        return None;
    }
    let can_win = |seat: Seat| ever_wins(position, seat, &mut HashMap::new());
    Some(if can_win(position.mover())? {
        Evaluation::Win(plies)
    } else if can_win(position.mover().other())? {
        Evaluation::Loss(plies)
    } else {
        Evaluation::Draw
    })
}

/// Whether a seat can force a win. `None` once `known` holds [`EFFORT`] positions.
fn ever_wins(position: &Ultimate, seat: Seat, known: &mut HashMap<Ultimate, bool>) -> Option<bool> {
    let mover = position.mover();
    if position.allowed().is_empty() {
        return Some(position.won(seat).has_line());
    }
    if wins_at_once(position) {
        return Some(mover == seat);
    }
    if !position.winnable(seat).has_line() {
        return Some(false);
    }
    if let Some(&result) = known.get(position) {
        return Some(result);
    }
    if known.len() >= EFFORT {
        return None;
    }
    // Moves that give no free choice come first, and of those the ones that win a board.
    let mut choices: Vec<Ultimate> = position.moves().map(|step| position.after(step)).collect();
    choices.sort_by_key(|next| (next.allowed().count() > 1, next.won(mover) == position.won(mover)));
    let wanted = mover == seat;
    let mut result = mover != seat;
    for next in &choices {
        if ever_wins(next, seat, known)? == wanted {
            result = wanted;
            break;
        }
    }
    known.insert(*position, result);
    Some(result)
}

/// Whether the mover has a move that wins the round.
pub fn wins_at_once(position: &Ultimate) -> bool {
    let mut decisive = position.won(position.mover()).completing() & position.allowed();
    decisive.any(|board| !position.takes(position.mover(), board).is_empty())
}
