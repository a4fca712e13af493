//! What the player should know, apart from the game itself.

use bee_and_sunflower::{Change, Trouble};

use super::{
    Effect, Page, Screen, Thought,
    sentence::{Sentence, say},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notice {
    EngineFailed,
    /// The part of the page that loads late did not arrive.
    LateFailed,
    NotSaving(Trouble),
    Damaged(usize),
    LinkWaits,
}

impl Notice {
    pub fn sentence(self) -> Sentence {
        match self {
            Self::EngineFailed => say("notice.engine-failed"),
            Self::LateFailed => say("notice.late-failed"),
            Self::NotSaving(Trouble::Blocked) => say("notice.blocked"),
            Self::NotSaving(Trouble::Full) => say("notice.full"),
            Self::NotSaving(Trouble::Newer) => say("notice.newer"),
            Self::Damaged(count) => say("notice.damaged").count(count),
            Self::LinkWaits => say("notice.link-waits"),
        }
    }

    /// The label of the button that takes up its offer, if it makes one.
    pub fn offer(self) -> Option<Sentence> {
        match self {
            Self::EngineFailed | Self::LateFailed => Some(say("button.retry")),
            Self::LinkWaits => Some(say("button.start-now")),
            Self::NotSaving(_) | Self::Damaged(_) => None,
        }
    }

    /// Without the engine the game cannot go on, so that notice stays.
    pub fn can_be_dismissed(self) -> bool {
        self != Self::EngineFailed
    }
}

impl Page {
    pub fn notices(&self) -> Vec<Notice> {
        let all = [
            (self.turn.thought == Thought::Failed).then_some(Notice::EngineFailed),
            self.late_failed.then_some(Notice::LateFailed),
            self.saved.trouble.map(Notice::NotSaving),
            (self.saved.damaged > 0).then_some(Notice::Damaged(self.saved.damaged)),
            self.waiting_plan.as_ref().map(|_| Notice::LinkWaits),
        ];
        all.into_iter().flatten().filter(|notice| !self.dismissed.contains(notice)).collect()
    }

    pub(super) fn dismiss(&mut self, notice: Notice) {
        if notice == Notice::LateFailed {
            (self.late_failed, self.dialog, self.screen) = (false, None, Screen::Table);
        } else {
            self.dismissed.push(notice);
        }
    }

    pub(super) fn accept(&mut self, notice: Notice) -> Vec<Effect> {
        match notice {
            Notice::EngineFailed => self.turn.thought = Thought::Nothing,
            Notice::LateFailed => self.late_failed = false,
            Notice::LinkWaits => {
                return self.waiting_plan.take().map(Change::Start).map(Effect::Apply).into_iter().collect();
            }
            Notice::NotSaving(_) | Notice::Damaged(_) => {}
        }
        Vec::new()
    }

    /// A fetch in the background that fails is nobody's concern yet.
    pub(super) fn miss_late_part(&mut self) {
        self.late_failed = self.needs_late_part();
    }
}
