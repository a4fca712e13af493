//! An event while it is being set up: its list, the people understood from it, and its wins.

use std::collections::{BTreeMap, BTreeSet};

use model::{
    changes::event::StartEvent,
    data::{AppData, Recognition},
    event::{EventError, EventKind, Terms, list::List, tidy_title},
    people::{NAME_LIMIT, Name, likeness},
    platform::Platform,
    tournament::ROUNDS_TO_WIN,
};
use rules::Rules;

use crate::{
    table::view::narration,
    words::{Message, say, say_one_of},
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct EventDraft {
    text: String,
    list: List,
    /// How many texts in a row were too much to take. The earlier text then stays.
    refusals: u32,
    /// The rows that were taken in or out by a press, by their text. That outlasts an edit to the list.
    ticks: BTreeMap<String, bool>,
    /// What was typed over a name of the list.
    corrections: BTreeMap<Listed, String>,
    /// What was typed as the title.
    title: Option<String>,
    /// Where a press has said whether a name means someone who is known here.
    is_known: BTreeMap<String, bool>,
    wins: Option<u8>,
}

/// A name as it is listed, and how many before it are listed just so.
type Listed = (String, usize);

#[derive(Clone, Debug, PartialEq)]
pub enum EventDraftIntent {
    Type(String),
    /// Puts known names in place of the list. They are not read again, so none can be misread.
    Fill(Vec<String>),
    TypeTitle(String),
    /// Says whether these names mean those who are known by them.
    SetKnown(Vec<String>, bool),
    ReadTheOtherWay,
    ToggleRow(usize),
    ToggleColumn(usize),
    Correct(Listed, String),
    ChooseWins(u8),
}

/// Whom a list was taken for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Acquaintance {
    /// For each entry whose name someone here has, whether it means them.
    pub is_known: Vec<Option<bool>>,
    /// The title of the class that it is again.
    pub class_title: Option<String>,
}

/// One person, as understood.
#[derive(Clone, Debug, PartialEq)]
pub struct ListEntry {
    /// The row of the list that they are in.
    pub row: usize,
    pub listed: Listed,
    pub name: String,
    /// Why their name has a field: another has it too, or it cannot be used.
    pub remark: Option<Message>,
    /// Why the event cannot start with this name.
    pub error: Option<Message>,
}

impl EventDraft {
    pub fn change(&mut self, intent: EventDraftIntent) {
        match intent {
            EventDraftIntent::Type(text) => self.read(text),
            EventDraftIntent::Fill(names) => {
                let text = names.iter().flat_map(|name| [name, "\n"]).collect();
                let is_known = names.iter().map(|name| (name.clone(), true)).collect();
                let title = self.title.take();
                *self = Self {
                    text,
                    list: List::of_names(names),
                    title,
                    is_known,
                    wins: self.wins,
                    ..Self::default()
                };
            }
            EventDraftIntent::TypeTitle(title) => self.title = Some(title),
            EventDraftIntent::SetKnown(names, is_known) => {
                self.is_known.extend(names.into_iter().map(|name| (name, is_known)))
            }
            EventDraftIntent::ReadTheOtherWay => self.read_the_other_way(),
            EventDraftIntent::ToggleRow(at) => {
                self.list.toggle_row(at);
                self.ticks.extend(self.list.rows().get(at).map(|row| (row.text(), row.is_person)));
            }
            EventDraftIntent::ToggleColumn(column) => self.list.toggle_column(column),
            EventDraftIntent::Correct(listed, name) => _ = self.corrections.insert(listed, name),
            EventDraftIntent::ChooseWins(wins) => self.wins = Some(wins),
        }
    }

    fn read(&mut self, text: String) {
        let Ok(list) = List::read(&text) else {
            self.refusals += 1;
            return;
        };
        let was_split = self.list.is_split();
        self.list = list;
        self.text = text;
        let names = self.list.names();
        self.is_known.retain(|name, _| names.contains(name));
        self.refusals = 0;
        for at in 0..self.list.rows().len() {
            let row = &self.list.rows()[at];
            if self.ticks.get(&row.text()) == Some(&!row.is_person) {
                self.list.toggle_row(at);
            }
        }
        if was_split {
            self.read_the_other_way();
        }
    }

    fn read_the_other_way(&mut self) {
        if let Some(other) = self.list.other_reading() {
            self.list = other;
        }
    }

    pub fn list(&self) -> &List {
        &self.list
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// A league has many rounds to get through, so its matches are short.
    pub fn wins(&self, kind: EventKind) -> u8 {
        self.wins.unwrap_or(if kind == EventKind::League { 1 } else { ROUNDS_TO_WIN })
    }

    /// How the list was read, and the label of the button that reads it the other way.
    pub fn other_reading(&self) -> Option<(Message, Message)> {
        let count = self.list.other_reading()?.names().len();
        Some(if self.list.is_split() {
            (say("list.read-split"), say("list.by-rows").count(count))
        } else {
            (say("list.read-by-rows"), say("list.split").count(count))
        })
    }

    /// Names the first row that the reader was unsure of.
    pub fn doubt(&self) -> Option<Message> {
        let row = self.list.rows().iter().find(|row| row.is_doubtful)?;
        let doubt = say(if row.is_person { "list.doubt-in" } else { "list.doubt-out" });
        Some(doubt.with("row", shortened(&row.text()).as_str()))
    }

    /// How many people there are, and how many there may be.
    pub fn count(&self, kind: EventKind) -> Message {
        let (least, most) = kind.entrants().into_inner();
        let limits = say_one_of("event.takes.", kind.word()).with("least", least).with("most", most);
        if self.refusals > 0 {
            return say("list.too-long");
        }
        say("list.count").count(self.list.names().len()).with("limits", limits)
    }

    /// Each person. Of two with one name the second gets a number, until something better is typed.
    pub fn entries(&self, platform: &dyn Platform) -> Vec<ListEntry> {
        let in_row = |(at, row)| self.list.names_in(row).into_iter().map(move |name| (at, name));
        let (rows, listed): (Vec<usize>, Vec<String>) =
            self.list.rows().iter().enumerate().flat_map(in_row).unzip();
        if listed.len() > *EventKind::League.entrants().end() {
            return Vec::new();
        }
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
            ListEntry { row: rows[at], listed, name, remark: remark.or(error.clone()), error }
        };
        listed.iter().enumerate().map(entry).collect()
    }

    pub fn acquaintance(
        &self,
        entries: &[ListEntry],
        data: &AppData,
        platform: &dyn Platform,
    ) -> Acquaintance {
        let names = Vec::from_iter(entries.iter().map(|entry| entry.name.clone()));
        let Recognition { class, bearers } = Recognition::of(data, &names, platform);
        let is_known = names.iter().zip(bearers).map(|(name, bearer)| {
            bearer.map(|bearer| self.is_known.get(name).copied().unwrap_or(bearer.is_meant))
        });
        let is_known = Vec::from_iter(is_known);
        let is_again = 2 * is_known.iter().filter(|&&each| each == Some(true)).count() > names.len();
        let class_title =
            if is_again { class.and_then(|class| class.title().map(String::from)) } else { None };
        Acquaintance { is_known, class_title }
    }

    /// What was typed, or else the list's own title, or else its class's.
    pub fn title(&self, acquaintance: &Acquaintance) -> String {
        let found = || self.list.title().or(acquaintance.class_title.clone()).map(|title| tidy_title(&title));
        self.title.clone().or_else(found).unwrap_or_default()
    }

    /// What starts the event, or why nothing does.
    pub fn start(
        &self,
        kind: EventKind,
        rules: Rules,
        data: &AppData,
        platform: &dyn Platform,
    ) -> Result<StartEvent, Message> {
        Ok(StartEvent {
            kind,
            terms: Terms { rules, wins: self.wins(kind) },
            names: self.names(kind, platform)?,
            title: self.title(&self.acquaintance(&self.entries(platform), data, platform)),
            is_known: self.is_known.clone(),
        })
    }

    /// The names to start with, or why there are none.
    pub fn names(&self, kind: EventKind, platform: &dyn Platform) -> Result<Vec<String>, Message> {
        let count = self.list.names().len();
        if count > *kind.entrants().end() {
            return Err(narration::step_error(EventError::TooMany(kind).into()));
        } else if self.refusals > 0 || count < *kind.entrants().start() {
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
