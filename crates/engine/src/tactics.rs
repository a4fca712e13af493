//! Plain facts about a move, a ply or two deep.

use rules::{Outcome, Round, Square};

/// Whether the opponent could win on this square if it were left to them.
pub fn blocks(round: &Round, square: Square) -> bool {
    round.legal().filter_map(|other| round.after(other)).any(|next| next.winning().any(|win| win == square))
}

pub fn wins_board(round: &Round, square: Square) -> bool {
    let position = round.position();
    let claim = square.board.and_then(|board| position.after(square).ok()?.claim(board));
    claim == Some(Outcome::Win(position.turn()))
}

/// Keeps the moves that pass a test, unless none does.
pub fn prefer(moves: &mut Vec<Square>, test: impl Fn(Square) -> bool) {
    let passed: Vec<Square> = moves.iter().copied().filter(|&square| test(square)).collect();
    if !passed.is_empty() {
        *moves = passed;
    }
}
