//! What the browser's Back closes, and what a reload opens again.

use super::{Page, Reviewed, Screen};

/// The name in the browser's history of whatever is open over the table.
pub fn open_name(page: &Page) -> Option<&'static str> {
    match page.screen {
        Screen::Puzzle => Some("puzzle"),
        // Any other review comes back by the link in the address.
        Screen::Review if page.reviewed == Reviewed::Table => Some("review"),
        Screen::Table if page.dialog.is_none() && page.renaming.is_none() && page.turn.question.is_none() => {
            None
        }
        _ => Some("other"),
    }
}

pub(super) fn reopen(page: &mut Page, name: &str) {
    let has_result = page.game().tournament.rounds().any(|round| round.outcome().is_some());
    match name {
        "puzzle" => page.screen = Screen::Puzzle,
        "review" if has_result => (page.screen, page.reviewed) = (Screen::Review, Reviewed::Table),
        _ => {}
    }
}
