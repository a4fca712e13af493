//! What a move of Ultimate does on the board, where the result is not yet proven.

use super::{Hint, Why};
use crate::{
    rules::{Cell, Cells, Square, Ultimate},
    tournament::Round,
};

/// The one board that a move sends the opponent to.
pub fn destination(round: &Round, square: Square) -> Option<Cell> {
    round.position().after(square).ok()?.as_ultimate()?.allowed().only()
}

/// The weightiest thing that is true of a move.
pub fn positional(round: &Round, square: Square) -> Option<Hint> {
    let (before, board, cell) = (round.position().as_ultimate()?, square.board?, square.cell);
    let (us, them, after) = (before.mover(), before.mover().other(), before.after((board, cell)));
    let here = |why, cells: Cells| {
        let squares = cells.map(|cell| Square { cell, ..square }).collect();
        Some(Hint { square, why, squares, boards: vec![board] })
    };
    // Their marks in those lines through the move that were still open to them.
    let spoiled = |marks: usize| {
        let theirs = before.marks(them, board);
        let lines =
            (!before.marks(us, board)).lines().filter(|line| line.has(cell)).map(|line| line & theirs);
        lines.filter(|held| held.count() == marks).fold(Cells::NONE, |all, held| all | held)
    };
    let threats = after.takes(us, board) & !before.takes(us, board);

    if round.legal().count() == 1 {
        Some(Hint::new(square, Why::OnlyMove))
    } else if after.won(us).has(board) {
        here(Why::WinsBoard, Cells::NONE)
    } else if let Some(squares) = dangers(round, square) {
        Some(Hint { squares, ..Hint::new(square, Why::AvoidsLoss) })
    } else if !spoiled(2).is_empty() {
        here(Why::StopsBoard, spoiled(2))
    } else if !threats.is_empty() {
        here(Why::ThreatensBoard, threats)
    } else if let Some((why, target)) = sending(&before, &after) {
        Some(Hint { boards: vec![target], ..Hint::new(square, why) })
    } else if !spoiled(1).is_empty() {
        here(Why::SpoilsLine, spoiled(1))
    } else if cell == Cell::Centre {
        here(Why::TakesCentre, Cells::NONE)
    } else {
        None
    }
}

/// Where the opponent would win, if most other moves lose at once and this one does not.
fn dangers(round: &Round, square: Square) -> Option<Vec<Square>> {
    let losing: Vec<Square> = round.legal().filter(|&other| round.loses_at_once(other)).collect();
    let is_rare_escape = 2 * losing.len() >= round.legal().count() && !losing.contains(&square);
    let wins: Vec<Square> =
        losing.iter().filter_map(|&other| round.after(other)).flat_map(|next| next.winning()).collect();
    is_rare_escape.then(|| round.position().squares().filter(|square| wins.contains(square)).collect())
}

/// What is good about the board that the opponent is sent to. It counts only if
/// some other move would do worse.
fn sending(before: &Ultimate, after: &Ultimate) -> Option<(Why, Cell)> {
    let target = after.allowed().only()?;
    let harms = [
        (Why::SendsUseless, can_play_on_a_live_line as fn(&Ultimate) -> bool),
        (Why::SendsHarmless, can_win_a_board),
        (Why::DeniesFreeMove, |position| position.allowed().count() > 1),
        (Why::SendsQuiet, can_threaten_a_board),
    ];
    let avoids =
        |harm: fn(&Ultimate) -> bool| !harm(after) && before.moves().any(|other| harm(&before.after(other)));
    harms.into_iter().find(|&(_, harm)| avoids(harm)).map(|(why, _)| (why, target))
}

fn can_play_on_a_live_line(position: &Ultimate) -> bool {
    !(position.winnable(position.mover()).in_lines() & position.allowed()).is_empty()
}

fn can_win_a_board(position: &Ultimate) -> bool {
    position.allowed().any(|board| !position.takes(position.mover(), board).is_empty())
}

fn can_threaten_a_board(position: &Ultimate) -> bool {
    let threatens = |(board, cell)| !position.after((board, cell)).takes(position.mover(), board).is_empty();
    can_win_a_board(position) || position.moves().any(threatens)
}
