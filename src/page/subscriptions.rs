//! What should be running while the page is in a given state. The browser starts each when it
//! appears and cancels it when it changes, so none outlives its position.

use engine::coach::{Job, Request, Response};
use model::{changes::Action, save::SaveError, tournament::Phase};
use rules::{Rules, Seat};

use super::{ConnectionStatus, Page, Screen, Thought};

// In milliseconds. The stylesheet's countdown lasts as long as the first.
const ROUND_PAUSE: u32 = 3000;
const REPLY_PAUSE: u32 = 500;
const REPLY_PAUSE_AFTER_SEARCH: u32 = 100;

/// What happens by itself next, and how soon.
pub fn timer(page: &Page) -> Option<(u32, Action)> {
    let revision = page.game().revision;
    match page.turn.thought {
        // A reply would take away a question that the player is answering.
        Thought::Answered(Response::Move { square, simulations }) if page.turn.question.is_none() => {
            let pause = if simulations > 0 { REPLY_PAUSE_AFTER_SEARCH } else { REPLY_PAUSE };
            Some((pause, Action::Reply(revision, square)))
        }
        _ => is_clearing(page).then_some((ROUND_PAUSE, Action::NextRound(revision))),
    }
}

/// Whether the finished round is about to be cleared away. It waits for anyone who is not
/// looking, and Ultimate's board takes longer than a pause to read.
pub fn is_clearing(page: &Page) -> bool {
    let mode = &page.game().mode;
    // Someone who plays apart from their friend has come back to see this result.
    let is_apart = mode
        .remote()
        .is_some_and(|remote| remote.seat().is_none() || page.presence != ConnectionStatus::Live);
    is_watched(page)
        && !is_apart
        && page.dialog.is_none()
        && page.data().settings.auto_clear
        && page.game().tournament.round().rules() != Rules::Ultimate
        && matches!(page.phase(), Phase::RoundOver(_))
}

/// What the engine should be working on.
pub fn request(page: &Page) -> Option<Request> {
    if !is_watched(page) || page.turn.thought != Thought::Nothing {
        return None;
    }
    let job = page.game().to_reply().map(Job::Move).or(page.turn.wants_hint.then_some(Job::Hint))?;
    Some(Request::new(job, page.game().tournament.round(), page.game().revision.seed()))
}

/// A store gives no sign when it has room again, so it has to be tried.
pub fn retries_saving(page: &Page) -> bool {
    page.saved.error == Some(SaveError::Full)
}

/// Whether something is called for that a plain tournament does without.
pub fn needs_lazy_part(page: &Page) -> bool {
    let called_for = page.dialog.is_some() || page.screen != Screen::Table || page.invitation.is_some();
    let is_wanted_soon = page.renaming.is_some() || !page.deferred.is_empty() || page.saved.is_incomplete;
    ((called_for || is_wanted_soon) && !page.lazy_failed) || needs_lazy_actions(page)
}

/// The champion, if that is a person. Their celebration is in the lazy part.
pub fn celebrated(page: &Page) -> Option<Seat> {
    let Phase::Champion(seat) = page.phase() else { return None };
    page.data().person(seat).map(|_| seat)
}

/// An event and a friend's game have action bars of their own, in the lazy part.
pub fn needs_lazy_actions(page: &Page) -> bool {
    !page.game().mode.is_plain() && !page.lazy_failed
}

fn is_watched(page: &Page) -> bool {
    page.visible && page.screen == Screen::Table
}
