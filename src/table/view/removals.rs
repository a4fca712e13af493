//! What can be brought back.

use model::{
    data::AppData,
    id::Id,
    record::{Removal, Removed},
};

use super::narration;
use crate::words::{Message, say};

#[derive(Clone, PartialEq)]
pub struct RemovalRow {
    pub id: Id,
    pub of: Removed,
    /// What went.
    pub title: Message,
    /// What `Bring back` will do.
    pub promise: Message,
    /// It is a game with a finished round, which can be reviewed.
    pub has_rounds: bool,
}

impl RemovalRow {
    /// The latest first.
    pub fn all(data: &AppData) -> Vec<Self> {
        data.record.removals().iter().filter_map(|removal| Self::of(removal, data)).collect()
    }

    fn of(&Removal { id, of, ref ids, .. }: &Removal, data: &AppData) -> Option<Self> {
        let record = &data.record;
        let row = |title, promise| Self { id, of, title, promise: say(promise), has_rounds: false };
        Some(match of {
            Removed::Game => {
                let game = data.find_game(id)?;
                let title = say("removed.game").with("game", narration::game_title(&game, record));
                let has_rounds = game.tournament.rounds().any(|round| round.outcome().is_some());
                Self { has_rounds, ..row(title, "removed.game-returns") }
            }
            Removed::Result => {
                let summary = narration::result_summary(record, record.result(id)?);
                row(say("removed.result").with("result", summary), "removed.result-returns")
            }
            Removed::Record => {
                let count = ids.iter().filter(|&&id| record.result(id).is_some()).count();
                row(say("removed.record").count(count), "removed.record-returns")
            }
        })
    }
}
