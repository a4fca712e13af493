//! Exact search of Ultimate, for positions with few squares left.

use std::collections::HashMap;

use rules::{BySeat, Seat, Square, Ultimate};

use super::evaluation::Evaluation;

/// The most open squares that [`Endgame::settle`] takes on.
const REACH: u8 = 32;

/// The squares that can still be played, now or later.
pub fn open_squares(position: &Ultimate) -> u8 {
    (!position.closed()).map(|board| position.vacant(board).count() as u8).sum()
}

/// Solves positions, and remembers what it found for the next.
pub struct Endgame {
    /// For each seat, whether it can force a win.
    known: BySeat<HashMap<Ultimate, bool>>,
    /// The most positions that it may remember for one seat. With so many, it gives up.
    effort: usize,
}

impl Endgame {
    pub fn new(effort: usize) -> Self {
        Self { known: BySeat::default(), effort }
    }

    /// What a position is worth to its mover, and unless that is a loss, a move that keeps it. `None` if it is
    /// too much work to find. It does not ask how soon a win comes.
    pub fn settle(&mut self, position: &Ultimate) -> Option<(Evaluation, Option<Square>)> {
        let plies = open_squares(position);
        if plies > REACH {
            return None;
        }
        let mover = position.mover();
        Some(if self.ever_wins(position, mover)? {
            (Evaluation::Win(plies), self.move_such_that(position, mover, true))
        } else if self.ever_wins(position, mover.other())? {
            (Evaluation::Loss(plies), None)
        } else {
            (Evaluation::Draw, self.move_such_that(position, mover.other(), false))
        })
    }

    fn move_such_that(&mut self, position: &Ultimate, seat: Seat, wins: bool) -> Option<Square> {
        let (board, cell) =
            position.moves().find(|&step| self.ever_wins(&position.after(step), seat) == Some(wins))?;
        Some(Square { board: Some(board), cell })
    }

    /// Whether a seat can force a win. `None` if it gave up.
    fn ever_wins(&mut self, position: &Ultimate, seat: Seat) -> Option<bool> {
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
        if let Some(&result) = self.known[seat].get(position) {
            return Some(result);
        }
        if self.known[seat].len() >= self.effort {
            return None;
        }
        // Moves that give no free choice come first, and of those the ones that win a board.
        let mut choices: Vec<Ultimate> = position.moves().map(|step| position.after(step)).collect();
        choices.sort_by_key(|next| (next.allowed().count() > 1, next.won(mover) == position.won(mover)));
        let wanted = mover == seat;
        let mut result = mover != seat;
        for next in &choices {
            if self.ever_wins(next, seat)? == wanted {
                result = wanted;
                break;
            }
        }
        self.known[seat].insert(*position, result);
        Some(result)
    }
}

/// Whether the mover has a move that wins the round.
pub fn wins_at_once(position: &Ultimate) -> bool {
    let mut decisive = position.won(position.mover()).completing() & position.allowed();
    decisive.any(|board| !position.takes(position.mover(), board).is_empty())
}
