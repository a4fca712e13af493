//! What should be running while the page is in a given state. The browser starts each when it
//! appears and cancels it when it changes, so none outlives its position.

use engine::coach::{Job, Request, Response};
use model::{changes::Action, games::Mode, save::SaveError, tournament::Phase};
use rules::{Rules, Seat};

use super::{ConnectionStatus, Screen, TableState, Thought};

// In milliseconds. The stylesheet's countdown lasts as long as the first.
const ROUND_PAUSE: u32 = 3000;
const REPLY_PAUSE: u32 = 500;
const REPLY_PAUSE_AFTER_SEARCH: u32 = 100;

/// What happens by itself next, and how soon.
pub fn timer(table: &TableState) -> Option<(u32, Action)> {
    let revision = table.game().revision;
    match table.turn.thought {
        // A reply would take away a question that the player is answering.
        Thought::Answered(Response::Move { square, simulations }) if table.turn.question.is_none() => {
            let pause = if simulations > 0 { REPLY_PAUSE_AFTER_SEARCH } else { REPLY_PAUSE };
            Some((pause, Action::Reply(revision, square)))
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
        && table.dialog.is_none()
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

/// Whether the lazy part has to be fetched now.
pub fn needs_lazy_part(table: &TableState) -> bool {
    let called_for = table.dialog.is_some() || table.screen != Screen::Table || table.invitation.is_some();
    // Ratings are in the lazy part.
    ((called_for || table.data().needs_matching()) && !table.lazy_failed) || needs_lazy_actions(table)
}

/// The champion, if that is a person. Their celebration is in the lazy part.
pub fn celebrated(table: &TableState) -> Option<Seat> {
    let Phase::Champion(seat) = table.phase() else { return None };
    table.data().person(seat).map(|_| seat)
}

/// An event and a friend's game have action bars of their own, in the lazy part.
pub fn needs_lazy_actions(table: &TableState) -> bool {
    match table.game().mode {
        Mode::Together(_) | Mode::Computer { .. } => false,
        Mode::Friend(_) | Mode::Event(_) => !table.lazy_failed,
    }
}

fn is_watched(table: &TableState) -> bool {
    table.visible && table.screen == Screen::Table
}
