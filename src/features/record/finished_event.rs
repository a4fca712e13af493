//! The cups and leagues that are over.

use std::rc::Rc;

use model::{
    data::{AppData, EventGame},
    record::Record,
};

use crate::{
    table::view::narration,
    words::{Message, say},
};

#[derive(Clone)]
pub struct FinishedEvent {
    pub copy: Rc<EventGame>,
    pub title: Message,
}

/// An event is derived anew whenever its facts change.
impl PartialEq for FinishedEvent {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.copy, &other.copy)
    }
}

impl FinishedEvent {
    /// The latest first.
    pub fn all(data: &AppData) -> Vec<Self> {
        let titled = |copy: Rc<EventGame>| {
            let title = narration::game_title(&data.find_game(copy.id)?, &data.record);
            Some(Self { copy, title })
        };
        data.finished_events().into_iter().filter_map(titled).collect()
    }

    /// Who won it, if anyone did. That takes its standings, so it is asked only of an event on show.
    pub fn outcome(&self, record: &Record) -> Option<Message> {
        let event = &self.copy.event;
        match event.winners()[..] {
            [] => None,
            [winner] => Some(say("record.won-by").with("name", record.people().name(event.person(winner)))),
            ref winners => Some(say("record.shared-by").count(winners.len())),
        }
    }
}
