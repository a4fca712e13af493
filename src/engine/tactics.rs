//! Plain facts about a move, a ply or two deep.

use crate::{
    rules::{Outcome, Square},
    tournament::Round,
};

/// Where the opponent would win, if a move loses at once when another would not.
///
/// It needs no [`Engine`](super::Engine), so the page can ask it of every move.
pub fn threat(round: &Round, square: Square) -> Option<Vec<Square>> {
    let next = round.after(square).filter(|_| round.is_blunder(square))?;
    Some(next.winning().collect())
}

/// Whether the opponent could win on this square if it were left to them.
pub(super) fn blocks(round: &Round, square: Square) -> bool {
    round.legal().filter_map(|other| round.after(other)).any(|next| next.winning().any(|win| win == square))
}

pub(super) fn wins_board(round: &Round, square: Square) -> bool {
    let position = round.position();
    let claim = square.board.and_then(|board| position.after(square).ok()?.claim(board));
    claim == Some(Outcome::Win(position.turn()))
}

/// The squares that a move threatens to win on, if they are several and every reply loses at once.
pub(super) fn fork(round: &Round, square: Square) -> Option<Vec<Square>> {
    let next = round.after(square).filter(|next| next.legal().all(|reply| next.loses_at_once(reply)))?;
    let threats: Vec<Square> = next.legal().filter(|&reply| blocks(&next, reply)).collect();
    (threats.len() >= 2).then_some(threats)
}

pub(super) fn allows_fork(round: &Round, square: Square) -> bool {
    round.after(square).is_some_and(|next| next.legal().any(|reply| fork(&next, reply).is_some()))
}

/// Keeps the moves that pass a test, unless none does.
pub(super) fn prefer(moves: &mut Vec<Square>, test: impl Fn(Square) -> bool) {
    let passed: Vec<Square> = moves.iter().copied().filter(|&square| test(square)).collect();
    if !passed.is_empty() {
        *moves = passed;
    }
}
