//! The two levels that do not plan.

use super::{hint, rng::Rng};
use crate::{Round, Square};

/// Plays anywhere, and notices a win of its own only half of the time.
pub fn easy(round: &Round, rng: &mut Rng) -> Option<Square> {
    let win = round.winning().next().filter(|_| rng.below(2) == 0);
    win.or_else(|| rng.pick(&round.legal().collect::<Vec<_>>()))
}

/// Looks one move ahead for each side, so two threats at once beat it.
pub fn medium(round: &Round, rng: &mut Rng) -> Option<Square> {
    let mut moves: Vec<Square> = round.legal().collect();
    prefer(&mut moves, |square| round.winning().any(|win| win == square));
    prefer(&mut moves, |square| !round.loses_at_once(square));
    prefer(&mut moves, |square| hint::blocks(round, square));
    prefer(&mut moves, |square| hint::wins_board(round, square));
    prefer(&mut moves, |square| {
        round.after(square).is_some_and(|next| !next.legal().any(|reply| hint::wins_board(&next, reply)))
    });
    rng.pick(&moves)
}

/// Keeps the moves that pass a test, unless none does.
pub fn prefer(moves: &mut Vec<Square>, test: impl Fn(Square) -> bool) {
    let passed: Vec<Square> = moves.iter().copied().filter(|&square| test(square)).collect();
    if !passed.is_empty() {
        *moves = passed;
    }
}
