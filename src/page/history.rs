//! What the browser's Back closes, and what a reload opens again.

use super::{Page, Reviewed, Screen};

impl Page {
    /// The name in the browser's history of whatever is open over the table.
    pub fn open_name(&self) -> Option<&'static str> {
        match self.screen {
            Screen::Puzzle => Some("puzzle"),
            // Any other review comes back by the link in the address.
            Screen::Review if self.reviewed == Reviewed::Table => Some("review"),
            Screen::Table
                if self.dialog.is_none() && self.renaming.is_none() && self.turn.question.is_none() =>
            {
                None
            }
            _ => Some("other"),
        }
    }

    pub(super) fn reopen(&mut self, name: &str) {
        let has_result = self.game().tournament.rounds().any(|round| round.outcome().is_some());
        match name {
            "puzzle" => self.screen = Screen::Puzzle,
            "review" if has_result => (self.screen, self.reviewed) = (Screen::Review, Reviewed::Table),
            _ => {}
        }
    }
}
