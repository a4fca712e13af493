//! What can still be brought back.

use model::{
    id::Id,
    record::{Removal, Removed},
    save::Session,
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
}

impl RemovalRow {
    /// The latest first.
    pub fn all(session: &Session) -> Vec<Self> {
        session.data().record.removals().iter().map(|removal| Self::of(removal, session)).collect()
    }

    fn of(removal: &Removal, session: &Session) -> Self {
        let record = &session.data().record;
        let first = removal.ids.first().copied();
        let count = removal.ids.iter().filter(|&&id| record.result(id).is_some()).count();
        let (title, promise) = match removal.of {
            Removed::Game => {
                let game = first.and_then(|id| session.data().find_game(id));
                (
                    game.map(|game| say("removed.game").with("game", narration::game_title(&game, record))),
                    "removed.game-returns",
                )
            }
            Removed::Result => {
                let result = first.and_then(|id| record.result(id));
                (
                    result.map(|result| {
                        say("removed.result").with("result", narration::result_summary(record, result))
                    }),
                    "removed.result-returns",
                )
            }
            Removed::Record => (Some(say("removed.record").count(count)), "removed.record-returns"),
        };
        let title = title.unwrap_or_else(|| say("removed.unreadable"));
        Self { id: removal.id, of: removal.of, title, promise: say(promise) }
    }
}
