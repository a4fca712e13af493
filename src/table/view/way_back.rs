//! `Bring back` below the board, for what has just been done there.

use model::{changes::Action, data::AppData, record::Removed};

use super::{Control, Icon};
use crate::{
    table::Intent,
    words::{Message, say},
};

/// In milliseconds.
const REPLY_TIME: u64 = 5000;

/// The button, and the words that say what it will do. It stands until a person's next move; a
/// removal can be brought back from `Record` long after.
pub(super) fn way_back(data: &AppData) -> Option<(Control, Message)> {
    let game = &data.game;
    if game.is_mid_round() {
        return None;
    }
    // The computer's opening move on the new board does not count as a later move.
    let is_latest =
        |at: u64| at.saturating_add(if game.is_untouched() { REPLY_TIME } else { 0 }) >= game.played_at;
    let removal = data.record.removals().first().filter(|removal| is_latest(removal.at));
    let (key, action) = match removal.map(|removal| (removal.of, Action::BringBack(removal.id))) {
        Some((Removed::Game, action)) => ("way-back.game", action),
        Some((Removed::Record, action)) => ("way-back.record", action),
        _ if game.latest_resignation().is_none() => return None,
        Some((Removed::Result, _)) | None => {
            let key = if game.tournament.is_won() { "way-back.resigned-win" } else { "way-back.resignation" };
            (key, Action::TakeBackResignation(game.revision))
        }
    };
    Some((Control::new(say("button.bring-back"), Icon::BRING_BACK, Intent::Act(action)), say(key)))
}
