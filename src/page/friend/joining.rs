//! Opening a friend's link. Nothing changes, and nothing connects, until `Join`.

use bee_and_sunflower::{
    game::Game,
    people::DisplayName,
    remote::{Invitation, Remote},
};

use super::awaits_guest;
use crate::page::{Reducer, message::Message};

/// What stands before the invitation in a link. A browser sends no fragment to any server.
pub const FRAGMENT: &str = "#friend=";

/// What to do about a link.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Welcome {
    Ask(Invitation),
    /// Its match is on the table already.
    CarryOn,
    /// It was made in this browser, for someone else to open.
    OwnLink,
    CutShort,
    NoRelay,
}

impl Welcome {
    pub fn of(fragment: &str, game: &Game, has_relay: bool) -> Self {
        let invitation = fragment.strip_prefix(FRAGMENT).and_then(|text| text.parse().ok());
        let Some(invitation) = invitation else { return Self::CutShort };
        match Remote::new(invitation).status(game) {
            _ if !has_relay => Self::NoRelay,
            None => Self::Ask(invitation),
            Some(status) if awaits_guest(&status) => Self::OwnLink,
            Some(_) => Self::CarryOn,
        }
    }
}

/// The dialog's draft. Its one effect is to join under a name.
#[derive(Clone)]
pub struct Joining {
    pub name: String,
    pub objection: Option<Message>,
    pub attempts: u32,
}

pub enum JoinIntent {
    Type(String),
    Join,
    Refused(Message),
}

impl Joining {
    /// A default name is not offered, as the friend is likely to have the same.
    pub fn of(game: &Game) -> Self {
        let name = match game.name_of(game.person_at(game.plan().side)) {
            DisplayName::Name(name) => name.to_string(),
            _ => String::new(),
        };
        Self { name, objection: None, attempts: 0 }
    }
}

impl Reducer for Joining {
    type Intent = JoinIntent;
    type Effect = String;

    fn reduce(&mut self, intent: JoinIntent) -> Vec<String> {
        match intent {
            JoinIntent::Type(name) => (self.name, self.objection) = (name, None),
            JoinIntent::Join => return vec![self.name.clone()],
            JoinIntent::Refused(why) => (self.objection, self.attempts) = (Some(why), self.attempts + 1),
        }
        Vec::new()
    }
}
