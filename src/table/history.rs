//! What the browser's Back closes, and what a reload opens again.

use super::{Reviewed, Screen, TableState};

/// The name in the browser's history of whatever is open over the table.
pub fn open_name(table: &TableState) -> Option<&'static str> {
    match table.screen {
        Screen::Puzzle => Some("puzzle"),
        // Any other review comes back by the link in the address.
        Screen::Review if table.reviewed == Reviewed::Table => Some("review"),
        Screen::Table if !is_covered(table) => None,
        _ => Some("other"),
    }
}

/// Whether a dialog, a form or a question is open.
pub fn is_covered(table: &TableState) -> bool {
    table.dialog.is_some() || table.renaming.is_some() || table.turn.question.is_some()
}

pub(super) fn reopen(table: &mut TableState, name: &str) {
    let has_result = table.game().tournament.rounds().any(|round| round.outcome().is_some());
    match name {
        "puzzle" => table.screen = Screen::Puzzle,
        "review" if has_result => {
            table.screen = Screen::Review;
            table.reviewed = Reviewed::Table;
        }
        _ => {}
    }
}
