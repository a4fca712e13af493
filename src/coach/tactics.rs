//! Threats, a ply or two deep.

use crate::{engine::tactics::blocks, rules::Square, tournament::Round};

/// Where the opponent would win, if a move loses at once when another would not.
///
/// It needs no [`Engine`](crate::engine::Engine), so the page can ask it of every move.
pub fn threat(round: &Round, square: Square) -> Option<Vec<Square>> {
    let next = round.after(square).filter(|_| round.is_blunder(square))?;
    Some(next.winning().collect())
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
