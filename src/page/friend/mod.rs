//! A match with a friend on another screen. The library's `remote` decides what happens in it; this
//! keeps what one tab shows of that.

mod actions;
mod joining;
#[cfg(test)]
mod tests;
mod words;

use std::rc::Rc;

pub use actions::{FriendActionsView, Reply, motion_of};
use bee_and_sunflower::remote::{self, Input, Role, Status};
use connection::QrCode;
pub use joining::{FRAGMENT, JoinIntent, Joining, Welcome};
pub use words::{presence_line, reaction, tab_title};

use super::{Presence, Reducer};

#[derive(Clone, PartialEq)]
pub struct Match {
    pub status: Status,
    pub code: Option<Rc<QrCode>>,
    /// The invitation lies over the board.
    pub is_inviting: bool,
    /// Whether the last try to copy the link worked, and how many there have been.
    pub copied: Option<(bool, u32)>,
    /// The network code has failed to load, and is to be tried again.
    pub is_broken: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum MatchIntent {
    /// Goes to the protocol as it is.
    Tell(Input),
    ShowInvitation(bool),
    Copy,
    Share,

    Status(Status),
    Drawn(Rc<QrCode>),
    Copied(bool),
    Broke,
    Retry,
}

#[derive(Debug, PartialEq)]
pub enum MatchEffect {
    /// Steps the protocol, and then reports [`MatchIntent::Status`].
    Tell(Input),
    /// Tells the page.
    Report(Presence),
    Copy,
    Share,
}

impl Match {
    pub fn new(status: Status) -> Self {
        let is_inviting = awaits_guest(&status);
        Self { status, code: None, is_inviting, copied: None, is_broken: false }
    }

    pub fn presence(&self) -> Presence {
        match self.status.presence {
            remote::Presence::Live => Presence::Live,
            remote::Presence::Away => Presence::Away,
            remote::Presence::Waiting => Presence::Waiting,
            remote::Presence::Connecting if !self.status.has_guest => Presence::Waiting,
            _ => Presence::Offline,
        }
    }

    pub fn can_react(&self) -> bool {
        self.presence() == Presence::Live && matches!(self.status.role, Role::Player(_))
    }

    fn update(&mut self, status: Status) -> Vec<MatchEffect> {
        let (was, had_guest) = (self.presence(), self.status.has_guest);
        self.status = status;
        let has_come =
            self.status.has_guest != had_guest || self.presence() == Presence::Live && was != Presence::Live;
        self.is_inviting &= !has_come;
        Vec::from_iter((self.presence() != was).then(|| MatchEffect::Report(self.presence())))
    }
}

/// Whether this screen has made a link that nobody has taken up yet.
fn awaits_guest(status: &Status) -> bool {
    matches!(status.role, Role::Player(_)) && !status.has_guest
}

impl Reducer for Match {
    type Intent = MatchIntent;
    type Effect = MatchEffect;

    fn reduce(&mut self, intent: MatchIntent) -> Vec<MatchEffect> {
        match intent {
            MatchIntent::Tell(input) => return vec![MatchEffect::Tell(input)],
            MatchIntent::ShowInvitation(shown) => (self.is_inviting, self.copied) = (shown, None),
            MatchIntent::Copy => return vec![MatchEffect::Copy],
            MatchIntent::Share => return vec![MatchEffect::Share],
            MatchIntent::Status(status) => return self.update(status),
            MatchIntent::Drawn(code) => self.code = Some(code),
            MatchIntent::Copied(worked) => {
                self.copied = Some((worked, self.copied.map_or(1, |(_, tries)| tries + 1)))
            }
            MatchIntent::Broke => {
                self.is_broken = true;
                return vec![MatchEffect::Tell(Input::Offline)];
            }
            MatchIntent::Retry => self.is_broken = false,
        }
        Vec::new()
    }
}
