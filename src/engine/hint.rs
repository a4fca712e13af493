//! Putting a best move into words.

use super::{Advice, Engine, Reason, is_solvable};
use crate::{Outcome, Round, Square};

impl Engine {
    pub(super) fn advise(&mut self, round: &Round, milliseconds: f64) -> Option<Advice> {
        let (square, _) = self.best(round, milliseconds)?;
        let reason = if round.winning().any(|win| win == square) {
            Reason::Wins
        } else if blocks(round, square) {
            Reason::Blocks
        } else if is_solvable(round) {
            match self.solver.prospect(round).signum() {
                1 if forks(round, square) => Reason::MakesTwoThreats,
                1 => Reason::LeadsToWin,
                0 if round.legal().any(|other| allows_fork(round, other)) => Reason::StopsTwoThreats,
                0 => Reason::KeepsDraw,
                _ => Reason::HoldsOut,
            }
        } else if self.search.is_won() {
            Reason::LeadsToWin
        } else if wins_board(round, square) {
            Reason::WinsBoard
        } else {
            Reason::BestChance
        };
        Some(Advice { square, reason })
    }
}

/// Whether the opponent could win on this square if it were left to them.
pub fn blocks(round: &Round, square: Square) -> bool {
    round.legal().filter_map(|other| round.after(other)).any(|next| next.winning().any(|win| win == square))
}

pub fn wins_board(round: &Round, square: Square) -> bool {
    let position = round.position();
    let claim = square.board.and_then(|board| position.after(square).ok()?.claim(board));
    claim == Some(Outcome::Win(position.turn()))
}

/// Whether a move leaves two squares to win on, and every reply loses at once.
fn forks(round: &Round, square: Square) -> bool {
    round.after(square).is_some_and(|next| {
        let hopeless = next.legal().all(|reply| next.loses_at_once(reply));
        hopeless && next.legal().filter(|&reply| blocks(&next, reply)).count() >= 2
    })
}

fn allows_fork(round: &Round, square: Square) -> bool {
    round.after(square).is_some_and(|next| next.legal().any(|reply| forks(&next, reply)))
}
