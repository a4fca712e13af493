//! What should be running while the page is in a given state. The browser starts each when it
//! appears and cancels it when it changes, so none outlives its position.

use engine::coach::{Job, Request, Response};
use model::{
    changes::Action,
    games::{Mode, Revision},
    save::SaveError,
    tournament::Phase,
};
use rules::Rules;

use super::{ConnectionStatus, TableState, Thought};

// In milliseconds. The stylesheet's countdown lasts as long as the first.
const ROUND_PAUSE: u32 = 3000;
const REPLY_PAUSE: u32 = 450;

/// How long the computer holds its reply back, so that the two moves are seen as two. It is counted from
/// the player's move, so fetching the engine and thinking add nothing to it.
pub fn reply_pause(table: &TableState) -> Option<(u32, Revision)> {
    let is_due = is_watched(table) && table.game().to_reply().is_some() && !table.turn.has_paused;
    is_due.then_some((REPLY_PAUSE, table.game().revision))
}

/// What happens by itself next, and how soon.
pub fn timer(table: &TableState) -> Option<(u32, Action)> {
    let revision = table.game().revision;
    match table.turn.thought {
        // A reply would take away a question that the player is answering.
        Thought::Answered(Response::Move { square, .. }) if table.turn.question.is_none() => {
            table.turn.has_paused.then_some((0, Action::Reply(revision, square)))
        }
        _ => is_clearing(table).then_some((ROUND_PAUSE, Action::NextRound(revision))),
    }
}

/// Whether the finished round is about to be cleared away. It stays while nobody is looking, and
/// always in Ultimate, whose board takes longer to read than the pause lasts.
pub fn is_clearing(table: &TableState) -> bool {
    // A player whose friend is away has come back to see this result, and a watcher cannot clear it.
    let is_apart = match &table.game().mode {
        Mode::Together(_) | Mode::Computer { .. } | Mode::Event(_) => false,
        Mode::Friend(friend) => friend
            .remote()
            .is_some_and(|remote| remote.seat().is_none() || table.presence != ConnectionStatus::Live),
    };
    is_watched(table)
        && !is_apart
        && !table.shows_dialog()
        && table.data().settings.auto_clear
        && table.game().tournament.round().rules() != Rules::Ultimate
        && matches!(table.phase(), Phase::RoundOver(_))
}

/// What the engine should be working on.
pub fn request(table: &TableState) -> Option<Request> {
    if !is_watched(table) || table.turn.thought != Thought::Nothing {
        return None;
    }
    let job = match table.game().to_reply() {
        Some(level) => Job::Move(table.data().strength(level)?),
        None if table.turn.wants_hint => Job::Hint,
        None => return None,
    };
    Some(Request::new(job, table.game().tournament.round(), table.game().revision.seed()))
}

/// A store gives no sign when it has room again, so it has to be tried.
pub fn retries_saving(table: &TableState) -> bool {
    table.saved.error == Some(SaveError::Full)
}

fn is_watched(table: &TableState) -> bool {
    table.visible && table.shows_game()
}
