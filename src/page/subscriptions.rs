//! What should be running while the page is in a given state. The browser starts each when it
//! appears and cancels it when it changes, so none outlives its position.

use bee_and_sunflower::{
    changes::Action,
    coach::{Job, Request, Response},
    rules::{Rules, Seat},
    save::SaveError,
    tournament::Phase,
};

use super::{ConnectionStatus, Page, Screen, Thought};

// In milliseconds. The stylesheet's countdown lasts as long as the first.
const ROUND_PAUSE: u32 = 3000;
const REPLY_PAUSE: u32 = 500;
const REPLY_PAUSE_AFTER_SEARCH: u32 = 100;

impl Page {
    /// What happens by itself next, and how soon.
    pub fn timer(&self) -> Option<(u32, Action)> {
        let revision = self.game().revision;
        match self.turn.thought {
            // A reply would take away a question that the player is answering.
            Thought::Answered(Response::Move { square, simulations }) if self.turn.question.is_none() => {
                let pause = if simulations > 0 { REPLY_PAUSE_AFTER_SEARCH } else { REPLY_PAUSE };
                Some((pause, Action::Reply(revision, square)))
            }
            _ => self.is_clearing().then_some((ROUND_PAUSE, Action::NextRound(revision))),
        }
    }

    /// Whether the finished round is about to be cleared away. It waits for anyone who is not
    /// looking, and Ultimate's board takes longer than a pause to read.
    pub fn is_clearing(&self) -> bool {
        let mode = &self.game().mode;
        // Someone who plays apart from their friend has come back to see this result.
        let is_apart = mode
            .remote()
            .is_some_and(|remote| remote.seat().is_none() || self.presence != ConnectionStatus::Live);
        self.is_watched()
            && !is_apart
            && self.dialog.is_none()
            && self.data().settings.auto_clear
            && self.game().tournament.round().rules() != Rules::Ultimate
            && matches!(self.phase(), Phase::RoundOver(_))
    }

    /// What the engine should be working on.
    pub fn request(&self) -> Option<Request> {
        if !self.is_watched() || self.turn.thought != Thought::Nothing {
            return None;
        }
        let job = self.game().to_reply().map(Job::Move).or(self.turn.wants_hint.then_some(Job::Hint))?;
        Some(Request::new(job, self.game().tournament.round(), self.game().revision.seed()))
    }

    /// A store gives no sign when it has room again, so it has to be tried.
    pub fn retries_saving(&self) -> bool {
        self.saved.error == Some(SaveError::Full)
    }

    /// Whether something is called for that a plain tournament does without.
    pub fn needs_lazy_part(&self) -> bool {
        let called_for = self.dialog.is_some() || self.screen != Screen::Table || self.invitation.is_some();
        let is_wanted_soon = self.renaming.is_some() || !self.deferred.is_empty() || self.saved.is_incomplete;
        ((called_for || is_wanted_soon) && !self.lazy_failed) || self.needs_lazy_actions()
    }

    /// The champion, if that is a person. Their celebration is in the lazy part.
    pub fn celebrated(&self) -> Option<Seat> {
        let Phase::Champion(seat) = self.phase() else { return None };
        self.data().person(seat).map(|_| seat)
    }

    /// An event and a friend's game have action bars of their own, in the lazy part.
    pub fn needs_lazy_actions(&self) -> bool {
        !self.game().mode.is_plain() && !self.lazy_failed
    }

    fn is_watched(&self) -> bool {
        self.visible && self.screen == Screen::Table
    }
}
