//! An event while it is being set up: its list, the people understood from it, and its wins.

use std::collections::{BTreeMap, BTreeSet};

use model::{
    event::{
        EventError, EventKind,
        list::{List, ListTooLong},
    },
    people::{NAME_LIMIT, Name, likeness},
    platform::Platform,
    tournament::ROUNDS_TO_WIN,
};

use crate::{
    table::view::narration,
    words::{Message, say, say_one_of},
};

#[derive(Clone, Debug, PartialEq)]
pub struct EventDraft {
    text: String,
    list: Result<List, ListTooLong>,
    /// The other reading of the list is chosen.
    is_split: bool,
    /// What was typed over a name of the list.
    corrections: BTreeMap<Listed, String>,
    wins: Option<u8>,
}

/// A name as it is listed, and how many before it are listed just so.
type Listed = (String, usize);

#[derive(Clone, Debug, PartialEq)]
pub enum EventDraftIntent {
    Type(String),
    /// Puts known names in place of the list. They are not read again, so none can be misread.
    Fill(Vec<String>),
    ReadTheOtherWay,
    Correct(Listed, String),
    ChooseWins(u8),
}

/// One person, as understood.
#[derive(Clone, Debug, PartialEq)]
pub struct ListEntry {
    pub listed: Listed,
    pub name: String,
    /// Why their name has a field: another has it too, or it cannot be used.
    pub remark: Option<Message>,
    /// Why the event cannot start with this name.
    pub error: Option<Message>,
}

impl Default for EventDraft {
    fn default() -> Self {
        Self {
            text: String::new(),
            list: Ok(List::default()),
            is_split: false,
            corrections: BTreeMap::new(),
            wins: None,
        }
    }
}

impl EventDraft {
    pub fn change(&mut self, intent: EventDraftIntent) {
        match intent {
            EventDraftIntent::Type(text) => {
                self.list = List::read(&text);
                self.text = text;
                self.is_split &= self.other_reading().is_some();
            }
            EventDraftIntent::Fill(names) => {
                let text = names.iter().flat_map(|name| [name, "\n"]).collect();
                *self = Self {
                    text,
                    list: Ok(List { names, ..List::default() }),
                    wins: self.wins,
                    ..Self::default()
                };
            }
            EventDraftIntent::ReadTheOtherWay => self.is_split = !self.is_split,
            EventDraftIntent::Correct(listed, name) => _ = self.corrections.insert(listed, name),
            EventDraftIntent::ChooseWins(wins) => self.wins = Some(wins),
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// A league has many rounds to get through, so its matches are short.
    pub fn wins(&self, kind: EventKind) -> u8 {
        self.wins.unwrap_or(if kind == EventKind::League { 1 } else { ROUNDS_TO_WIN })
    }

    fn listed(&self) -> &[String] {
        let Ok(List { names, split, .. }) = &self.list else { return &[] };
        match split {
            Some(split) if self.is_split => split,
            _ => names,
        }
    }

    /// How the list was read, and the label of the button that reads it the other way.
    pub fn other_reading(&self) -> Option<(Message, Message)> {
        let list = self.list.as_ref().ok()?;
        let split = list.split.as_ref()?;
        Some(if self.is_split {
            (say("list.read-split"), say("list.by-rows").count(list.names.len()))
        } else {
            (say("list.read-by-rows"), say("list.split").count(split.len()))
        })
    }

    pub fn left_out(&self) -> &[String] {
        self.list.as_ref().map_or(&[], |list| &list.left_out)
    }

    /// How many people there are, and how many there may be.
    pub fn count(&self, kind: EventKind) -> Message {
        let (least, most) = kind.entrants().into_inner();
        let limits = say_one_of("event.takes.", kind.word()).with("least", least).with("most", most);
        match self.list {
            Ok(_) => say("list.count").count(self.listed().len()).with("limits", limits),
            Err(ListTooLong) => say("list.too-long"),
        }
    }

    /// Each person. Of two with one name the second gets a number, until something better is typed.
    pub fn entries(&self, platform: &dyn Platform) -> Vec<ListEntry> {
        let listed = self.listed();
        let listed = if listed.len() <= *EventKind::League.entrants().end() { listed } else { &[] };
        let looks = Vec::from_iter(listed.iter().map(|name| likeness(name, platform)));
        let mut taken = BTreeSet::new();
        let entry = |(at, text): (usize, &String)| {
            let listed = (text.clone(), listed[..at].iter().filter(|&earlier| earlier == text).count());
            let is_free = |name: &String| {
                let look = likeness(name, platform);
                !looks.contains(&look) && !taken.contains(&look)
            };
            let earlier = looks[..at].iter().filter(|&look| *look == looks[at]).count();
            let numbered = || (earlier + 1..).map(|number| format!("{text} {number}")).find(is_free);
            let name = match self.corrections.get(&listed) {
                Some(typed) => typed.clone(),
                None if earlier > 0 => numbered().unwrap_or_else(|| text.clone()),
                None => text.clone(),
            };

            let unusable = |name: &str| Name::typed(name, platform).err().map(narration::name_error);
            let has_namesake = earlier > 0 || looks[at + 1..].contains(&looks[at]);
            let remark = unusable(text).or_else(|| has_namesake.then(|| say("list.namesakes")));
            let is_repeated = !taken.insert(likeness(&name, platform));
            let error = unusable(&name).or_else(|| is_repeated.then(|| say("list.repeated")));
            ListEntry { listed, name, remark: remark.or(error.clone()), error }
        };
        listed.iter().enumerate().map(entry).collect()
    }

    /// The names to start with, or why there are none.
    pub fn names(&self, kind: EventKind, platform: &dyn Platform) -> Result<Vec<String>, Message> {
        if self.listed().len() > *kind.entrants().end() {
            return Err(narration::step_error(EventError::TooMany(kind).into()));
        } else if self.listed().len() < *kind.entrants().start() {
            return Err(self.count(kind));
        }
        let name = |ListEntry { name, error, .. }| match error {
            Some(why) => Err(say("list.bad-name").with("name", shortened(&name).as_str()).with("why", why)),
            None => Ok(name),
        };
        self.entries(platform).into_iter().map(name).collect()
    }
}

/// Enough to recognise an overlong name by.
fn shortened(name: &str) -> String {
    name.chars().take(2 * NAME_LIMIT).collect()
}
