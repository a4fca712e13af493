//! Threats, a ply or two deep.

use rules::{Round, Square};

use crate::tactics::blocks;

/// Where the opponent would win, if a move loses at once when another would not.
///
/// It needs no [`Engine`](crate::Engine), so the page can ask it of every move.
pub fn threat(round: &Round, square: Square) -> Option<Vec<Square>> {
    if !round.is_blunder(square) {
        return None;
    }
    Some(round.after(square)?.winning().collect())
}

/// The squares that a move threatens to win on, if they are several and every reply loses at once.
pub(super) fn fork(round: &Round, square: Square) -> Option<Vec<Square>> {
    let next = round.after(square)?;
    if !next.legal().all(|reply| next.loses_at_once(reply)) {
        return None;
    }
    let threats: Vec<Square> = next.legal().filter(|&reply| blocks(&next, reply)).collect();
    (threats.len() >= 2).then_some(threats)
}

/// A reply to a move that makes a [`fork`].
pub(super) fn fork_after(round: &Round, square: Square) -> Option<Square> {
    let next = round.after(square)?;
    next.legal().find(|&reply| fork(&next, reply).is_some())
}
