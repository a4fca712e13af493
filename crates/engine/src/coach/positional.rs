//! What a move of Ultimate does on the board, where the result is not yet proven.

use rules::{Cell, Cells, Round, Square, Ultimate};

use super::{Hint, Why};

/// The one board that a move sends the opponent to.
pub fn destination(round: &Round, square: Square) -> Option<Cell> {
    round.position().after(square).ok()?.as_ultimate()?.allowed().only()
}

/// The reason for a move: what it achieves, or else a lesser reason. To vary the hints, it replays the round
/// and avoids the lesser reasons that the last two moves would have been given.
pub fn reason(round: &Round, square: Square) -> Option<Hint> {
    let mut position = round.rewound(0).position().as_ultimate()?;
    let mut recent = [None; 2];
    for &earlier in round.moves() {
        recent = [recent[1], choose(&position, earlier, recent).map(|hint| hint.why)];
        position.put(earlier.board?, earlier.cell);
    }
    if round.legal().count() == 1 {
        return Some(Hint::new(square, Why::OnlyMove));
    }
    let escape = dangers(round, square).map(|squares| Hint { squares, ..Hint::new(square, Why::AvoidsLoss) });
    match choose(&position, square, recent) {
        Some(hint) if matches!(hint.why, Why::WinsBoard | Why::LinesUpBoards) => Some(hint),
        other => escape.or(other),
    }
}

fn choose(before: &Ultimate, square: Square, recent: [Option<Why>; 2]) -> Option<Hint> {
    if let Some(hint) = achievement(before, square) {
        return Some(hint);
    }
    // Prefer a reason that is not in `recent`, and otherwise the one that was given longest ago.
    let last_given = |hint: &Hint| recent.iter().rposition(|&why| why == Some(hint.why));
    lesser_reasons(before, square)?.into_iter().min_by_key(last_given)
}

/// A reason that speaks of some cells of the move's own board.
fn on_its_board(square: Square, why: Why, cells: Cells) -> Hint {
    let squares = cells.map(|cell| Square { cell, ..square }).collect();
    Hint { square, why, squares, boards: square.board.into_iter().collect() }
}

/// The opponent's marks in each line through a cell that has exactly `marks` of theirs and none of ours.
fn their_lines(position: &Ultimate, board: Cell, cell: Cell, marks: usize) -> Option<Cells> {
    let ours = position.marks(position.mover(), board);
    let theirs = position.marks(position.mover().other(), board);
    let held = (!ours).lines().filter(|line| line.has(cell)).map(|line| line & theirs);
    held.filter(|held| held.count() == marks).reduce(|all, held| all | held)
}

fn achievement(before: &Ultimate, square: Square) -> Option<Hint> {
    let board = square.board?;
    let cell = square.cell;
    let us = before.mover();
    let after = before.after((board, cell));
    let threats = after.takes(us, board) & !before.takes(us, board);
    if after.won(us).has(board) {
        let mut lines = after.winnable(us).lines();
        Some(match lines.find(|&line| line.has(board) && (line & after.won(us)).count() == 2) {
            Some(line) => Hint { boards: line.collect(), ..Hint::new(square, Why::LinesUpBoards) },
            None => on_its_board(square, Why::WinsBoard, Cells::NONE),
        })
    } else if before.takes(us.other(), board).only() == Some(cell) {
        Some(on_its_board(square, Why::StopsBoard, their_lines(before, board, cell, 2)?))
    } else if !threats.is_empty() {
        Some(on_its_board(square, Why::ThreatensBoard, threats))
    } else {
        None
    }
}

/// Every lesser reason that is true of a move, the most important first.
fn lesser_reasons(before: &Ultimate, square: Square) -> Option<Vec<Hint>> {
    let board = square.board?;
    let cell = square.cell;
    let after = before.after((board, cell));
    // Where it sends the opponent counts only if some other move would do worse.
    let sends = |why, harm: fn(&Ultimate) -> bool| {
        let target = after.allowed().only()?;
        let avoids = !harm(&after) && before.moves().any(|other| harm(&before.after(other)));
        avoids.then(|| Hint { boards: vec![target], ..Hint::new(square, why) })
    };
    let empty_line = before.vacant(board).lines().find(|line| line.has(cell));
    let reasons = [
        sends(Why::SendsUseless, can_play_on_a_live_line),
        sends(Why::SendsHarmless, can_win_a_board),
        their_lines(before, board, cell, 1).map(|marks| on_its_board(square, Why::SpoilsLine, marks)),
        (cell == Cell::Centre).then(|| on_its_board(square, Why::TakesCentre, Cells::NONE)),
        sends(Why::DeniesFreeMove, |position| position.allowed().count() > 1),
        empty_line.map(|line| on_its_board(square, Why::StartsLine, line.with(cell, false))),
        sends(Why::SendsQuiet, can_threaten_a_board),
    ];
    Some(reasons.into_iter().flatten().collect())
}

/// Where the opponent would win, if most other moves lose at once and this one does not.
fn dangers(round: &Round, square: Square) -> Option<Vec<Square>> {
    let losing: Vec<Square> = round.legal().filter(|&other| round.loses_at_once(other)).collect();
    if 2 * losing.len() < round.legal().count() || losing.contains(&square) {
        return None;
    }
    let wins: Vec<Square> =
        losing.iter().filter_map(|&other| round.after(other)).flat_map(|next| next.winning()).collect();
    Some(round.position().squares().filter(|square| wins.contains(square)).collect())
}

fn can_play_on_a_live_line(position: &Ultimate) -> bool {
    !(position.winnable(position.mover()).in_lines() & position.allowed()).is_empty()
}

pub fn can_win_a_board(position: &Ultimate) -> bool {
    position.allowed().any(|board| !position.takes(position.mover(), board).is_empty())
}

pub fn can_threaten_a_board(position: &Ultimate) -> bool {
    let threatens = |(board, cell)| !position.after((board, cell)).takes(position.mover(), board).is_empty();
    can_win_a_board(position) || position.moves().any(threatens)
}
