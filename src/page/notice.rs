//! What the player should know, apart from the game itself.

use model::{changes::Action, save::SaveError};

use super::{
    Effect, Page, Screen, Thought,
    message::{Message, say},
    subscriptions,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notice {
    EngineFailed,
    /// The part of the page that loads lazily did not arrive.
    LazyFailed,
    NotSaving(SaveError),
    Damaged(usize),
    LinkWaits,
}

impl Notice {
    pub fn message(self) -> Message {
        match self {
            Self::EngineFailed => say("notice.engine-failed"),
            Self::LazyFailed => say("notice.lazy-failed"),
            Self::NotSaving(SaveError::Blocked) => say("notice.blocked"),
            Self::NotSaving(SaveError::Full) => say("notice.full"),
            Self::NotSaving(SaveError::Newer) => say("notice.newer"),
            Self::Damaged(count) => say("notice.damaged").count(count),
            Self::LinkWaits => say("notice.link-waits"),
        }
    }

    /// The label of the button that takes up its offer, if it makes one.
    pub fn offer(self) -> Option<Message> {
        match self {
            Self::EngineFailed | Self::LazyFailed => Some(say("button.retry")),
            Self::LinkWaits => Some(say("button.start-now")),
            Self::NotSaving(_) | Self::Damaged(_) => None,
        }
    }

    /// Without the engine the game cannot go on, so that notice stays.
    pub fn can_be_dismissed(self) -> bool {
        self != Self::EngineFailed
    }
}

pub fn standing(page: &Page) -> Vec<Notice> {
    let all = [
        (page.turn.thought == Thought::Failed).then_some(Notice::EngineFailed),
        page.lazy_failed.then_some(Notice::LazyFailed),
        page.saved.error.map(Notice::NotSaving),
        (page.saved.damaged > 0).then_some(Notice::Damaged(page.saved.damaged)),
        page.waiting_setup.as_ref().map(|_| Notice::LinkWaits),
    ];
    all.into_iter().flatten().filter(|notice| !page.dismissed.contains(notice)).collect()
}

pub(super) fn dismiss(page: &mut Page, notice: Notice) {
    if notice == Notice::LazyFailed {
        page.deferred.clear();
        page.renaming = None;
        (page.lazy_failed, page.dialog, page.screen) = (false, None, Screen::Table);
    } else {
        page.dismissed.push(notice);
    }
}

pub(super) fn accept(page: &mut Page, notice: Notice) -> Vec<Effect> {
    match notice {
        Notice::EngineFailed => page.turn.thought = Thought::Nothing,
        Notice::LazyFailed => page.lazy_failed = false,
        Notice::LinkWaits => {
            return page.waiting_setup.take().map(Action::Start).map(Effect::Apply).into_iter().collect();
        }
        Notice::NotSaving(_) | Notice::Damaged(_) => return Vec::new(),
    }
    // The file may be gone with its build. But a reload would lose a game that is only in memory.
    page.saved.error.is_none().then_some(Effect::ReloadIfOutdated).into_iter().collect()
}

/// A fetch in the background that fails is nobody's concern yet.
pub(super) fn miss_lazy_part(page: &mut Page) {
    page.lazy_failed = subscriptions::needs_lazy_part(page);
}
