//! How soon a round of Ultimate can be won by force. The engine's search proves that a win exists,
//! but stops at the first that it finds; "in three moves" and "holds out longest" need more.

use std::collections::HashMap;

use rules::{Cell, Cells, Seat, Square, Ultimate};

use crate::{
    Evaluation,
    endgame::{open_squares, wins_at_once},
};

/// A search for wins within a number of plies, which remembers what it has found.
pub struct Prover {
    known: HashMap<(Ultimate, Seat, u8), bool>,
    /// The most positions that it may remember. With so many, it gives up.
    effort: usize,
}

impl Prover {
    pub fn new(effort: usize) -> Self {
        Self { known: HashMap::new(), effort }
    }

    /// A prover that never gives up. For a short horizon or a nearly full board, where the search is sure to be small.
    pub fn tireless() -> Self {
        Self::new(usize::MAX)
    }

    /// Whether a seat has won, or can force a win within so many plies. `None` if it gave up.
    pub fn wins(&mut self, position: &Ultimate, seat: Seat, plies: u8) -> Option<bool> {
        let is_mover = position.mover() == seat;
        if position.allowed().is_empty() {
            return Some(position.won(seat).has_line());
        }
        if wins_at_once(position) {
            return Some(is_mover && plies > 0);
        }
        if plies < 2 || fewest_marks(position, seat) > (plies + u8::from(is_mover)) / 2 {
            return Some(false);
        }
        if let Some(&known) = self.known.get(&(*position, seat, plies)) {
            return Some(known);
        }
        if self.known.len() >= self.effort {
            return None;
        }
        // The seat needs one move that wins, and its opponent one that does not lose.
        let mut wins = !is_mover;
        for step in position.moves() {
            if self.wins(&position.after(step), seat, plies - 1)? == is_mover {
                wins = is_mover;
                break;
            }
        }
        self.known.insert((*position, seat, plies), wins);
        Some(wins)
    }

    /// The mover's quickest win or slowest loss, if the round can be forced to end within so many plies.
    pub fn forced_result(&mut self, position: &Ultimate, horizon: u8) -> Option<Evaluation> {
        let mover = position.mover();
        for plies in 0..=horizon {
            // The mover makes the odd plies, and only the seat that makes the last one can win with it.
            let (seat, result) = if plies % 2 == 1 {
                (mover, Evaluation::Win(plies))
            } else {
                (mover.other(), Evaluation::Loss(plies))
            };
            if self.wins(position, seat, plies) == Some(true) {
                return Some(result);
            }
        }
        None
    }

    /// A move that wins within so many plies, itself included.
    pub fn winning_move(&mut self, position: &Ultimate, plies: u8) -> Option<Square> {
        let rest = plies.checked_sub(1)?;
        let (board, cell) = position
            .moves()
            .find(|&step| self.wins(&position.after(step), position.mover(), rest) == Some(true))?;
        Some(Square { board: Some(board), cell })
    }

    /// The moves that hold out longest in a lost position. The flag is false if the prover gave up, and the
    /// moves are then only those that it could not tell apart.
    pub fn defences(&mut self, position: &Ultimate) -> (Vec<Square>, bool) {
        let winner = position.mover().other();
        let mut lasting = Vec::from_iter(position.moves());
        let squares = |steps: Vec<(Cell, Cell)>| {
            steps.into_iter().map(|(board, cell)| Square { board: Some(board), cell }).collect()
        };
        for plies in (1..open_squares(position)).step_by(2) {
            if lasting.len() == 1 {
                break;
            }
            let mut longer = Vec::new();
            for &step in &lasting {
                match self.wins(&position.after(step), winner, plies) {
                    Some(true) => {}
                    Some(false) => longer.push(step),
                    None => return (squares(lasting), false),
                }
            }
            if longer.is_empty() {
                break;
            }
            lasting = longer;
        }
        (squares(lasting), true)
    }
}

/// No fewer marks than this can win the round for a seat, even unopposed.
fn fewest_marks(position: &Ultimate, seat: Seat) -> u8 {
    let missing = |line: Cells| -> u8 {
        let boards = line & !position.won(seat);
        boards.map(|board| if position.takes(seat, board).is_empty() { 2 } else { 1 }).sum()
    };
    position.winnable(seat).lines().map(missing).min().unwrap_or(u8::MAX)
}
