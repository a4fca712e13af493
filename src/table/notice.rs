//! What the player should know, apart from the game itself.

use model::{changes::Action, save::SaveError};

use super::{Dialog, Effect, TableState, Thought, lazy_parts, reducer};
use crate::words::{Message, say};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notice {
    EngineFailed,
    /// A part of the page that loads lazily did not arrive.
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
            Self::NotSaving(SaveError::Full) => Some(say("button.make-room")),
            Self::NotSaving(_) | Self::Damaged(_) => None,
        }
    }

    /// Without the engine the game cannot go on, so that notice stays.
    pub fn can_be_dismissed(self) -> bool {
        self != Self::EngineFailed
    }
}

pub fn standing(table: &TableState) -> Vec<Notice> {
    let all = [
        (table.turn.thought == Thought::Failed).then_some(Notice::EngineFailed),
        lazy_parts::has_failed(table).then_some(Notice::LazyFailed),
        table.saved.error.map(Notice::NotSaving),
        (table.saved.damaged > 0).then_some(Notice::Damaged(table.saved.damaged)),
        table.waiting_setup.as_ref().map(|_| Notice::LinkWaits),
    ];
    all.into_iter().flatten().filter(|notice| !table.dismissed.contains(notice)).collect()
}

pub(super) fn dismiss(table: &mut TableState, notice: Notice) {
    if notice == Notice::LazyFailed {
        lazy_parts::give_up(table);
    }
    table.dismissed.push(notice);
}

pub(super) fn accept(table: &mut TableState, notice: Notice) -> Vec<Effect> {
    match notice {
        Notice::EngineFailed => table.turn.thought = Thought::Nothing,
        Notice::LazyFailed => lazy_parts::try_again(table),
        Notice::LinkWaits => {
            let Some(setup) = table.waiting_setup.take() else { return Vec::new() };
            return vec![Effect::Apply(Action::Start(setup))];
        }
        Notice::NotSaving(SaveError::Full) => {
            reducer::open(table, Dialog::Settings);
            return Vec::new();
        }
        Notice::NotSaving(_) | Notice::Damaged(_) => return Vec::new(),
    }
    // A newer build may have replaced the missing file. Reload to get it, unless that would lose an unsaved game.
    if table.saved.error.is_none() { vec![Effect::ReloadIfOutdated] } else { Vec::new() }
}
