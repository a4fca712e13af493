//! The field that asks a guest or an inviter for their name. Nothing is stored until it is accepted.

use model::{data::AppData, people::DisplayName};

use crate::{reducer::Reducer, words::Message};

/// The draft. Its one effect is to pass the name on.
#[derive(Clone, Default, PartialEq)]
pub struct Joining {
    pub name: String,
    pub objection: Option<Message>,
    pub attempts: u32,
}

pub enum JoinIntent {
    Type(String),
    Join,
    /// Passes on a name that need not be given, if there is one.
    Leave,
    Refused(Message),
}

impl Joining {
    /// A default name is not offered, as the friend is likely to have the same.
    pub fn of(data: &AppData) -> Self {
        let name = match data.record.people().name(data.here.people[data.here.side]) {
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
            JoinIntent::Type(name) => {
                self.name = name;
                self.objection = None;
            }
            JoinIntent::Leave if self.name.trim().is_empty() => {}
            JoinIntent::Join | JoinIntent::Leave => return vec![self.name.clone()],
            JoinIntent::Refused(why) => {
                self.objection = Some(why);
                self.attempts += 1;
            }
        }
        Vec::new()
    }
}
