//! The store's entries, as this tab means them to be.
//!
//! Entries reach the store in order, and stop at the first that is refused. So the store only ever holds
//! a state that the game has passed through, wherever the page dies or the room runs out.

use std::{collections::VecDeque, rc::Rc};

use rules::QuickMap;

use super::{
    FORMAT, SaveError, Store, Write,
    entry::Entry,
    head::{Head, version_of},
    key::{EntryKey, HEAD, Key},
};
use crate::{
    facts::{DeviceId, Fact, Subject},
    id::{Id, QuickSet},
    platform::Platform,
    sorting::CompactSort,
};

pub(super) struct Ledger {
    store: Option<Box<dyn Store>>,
    entries: QuickMap<EntryKey, Entry>,
    /// The entries that are not in the store yet, each with the keys of an earlier format that it replaces.
    waiting: VecDeque<(EntryKey, Vec<String>)>,
    /// The entry of the last act, if that was saved.
    latest: Option<EntryKey>,
    pub head: Head,
    /// The head's text as this tab last read or wrote it.
    head_text: Option<String>,
    /// The head's count of writes when this tab opened, and the entries that have changed since.
    writes_at_start: u64,
    changed: QuickSet<EntryKey>,
    journal: Vec<Write>,
    pub is_newer: bool,
    pub has_earlier_keys: bool,
}

/// The facts that came and went when entries were read again.
#[derive(Default)]
pub(super) struct News {
    pub added: Vec<Rc<Fact>>,
    pub gone: Vec<Rc<Fact>>,
}

impl Ledger {
    /// Reads every entry, and writes nothing.
    pub fn open(store: Option<Box<dyn Store>>, platform: &dyn Platform) -> Self {
        let mut ledger = Self {
            store,
            entries: QuickMap::default(),
            waiting: VecDeque::new(),
            latest: None,
            head: Head::new(platform.random() as DeviceId),
            head_text: None,
            writes_at_start: 0,
            changed: QuickSet::default(),
            journal: Vec::new(),
            is_newer: false,
            has_earlier_keys: false,
        };
        ledger.read_head(platform);
        ledger.writes_at_start = ledger.head.writes;
        for name in ledger.keys() {
            match Key::parse(&name) {
                Key::Entry(key) => {
                    ledger.entries.extend(ledger.get(&name).map(|text| (key, Entry::parse(&text))))
                }
                Key::Earlier(..) => ledger.has_earlier_keys = true,
                Key::Newer => ledger.is_newer = true,
                Key::Other => {}
            }
        }
        ledger
    }

    pub fn keys(&self) -> Vec<String> {
        self.store.as_ref().map(|store| store.keys()).unwrap_or_default()
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.store.as_ref()?.get(key)
    }

    pub fn entries(&self) -> impl Iterator<Item = (EntryKey, &Entry)> {
        self.entries.iter().map(|(&key, entry)| (key, entry))
    }

    pub fn facts(&self) -> impl Iterator<Item = &Rc<Fact>> {
        self.entries.values().flat_map(|entry| &entry.facts)
    }

    /// How many entries have a damaged line. The head counts as one.
    pub fn damaged(&self) -> u32 {
        let entries = self.entries.values().filter(|entry| !entry.damaged.is_empty()).count();
        entries as u32 + u32::from(self.damaged_head().is_some())
    }

    fn damaged_head(&self) -> Option<&String> {
        self.head_text.as_ref().filter(|text| !self.is_newer && serde_json::from_str::<Head>(text).is_err())
    }

    pub fn error(&self) -> Option<SaveError> {
        if self.store.is_none() {
            Some(SaveError::Blocked)
        } else if self.is_newer {
            Some(SaveError::Newer)
        } else if !self.waiting.is_empty() {
            Some(SaveError::Full)
        } else {
            None
        }
    }

    /// Whether another tab has written since this one last looked.
    pub fn is_behind(&self) -> bool {
        self.get(HEAD) != self.head_text
    }

    fn read_head(&mut self, platform: &dyn Platform) {
        let text = self.get(HEAD);
        if text == self.head_text {
            return;
        }
        self.is_newer |= text.as_deref().and_then(version_of).is_some_and(|version| version > FORMAT);
        let stored = text.as_deref().and_then(|text| serde_json::from_str(text).ok());
        self.head = stored.unwrap_or_else(|| Head::new(platform.random() as DeviceId));
        self.head_text = text;
    }

    /// Every key that the store has, or had when it was last read.
    pub fn all_keys(&self) -> Vec<String> {
        let mut keys = self.keys();
        keys.extend(self.entries.keys().map(EntryKey::to_string));
        keys.compact_sort();
        keys.dedup();
        keys.retain(|name| !matches!(Key::parse(name), Key::Entry(key) if self.is_waiting(key)));
        keys
    }

    /// Reads these keys again.
    pub fn refresh(&mut self, keys: &[String], platform: &dyn Platform) -> News {
        self.read_head(platform);
        let mut news = News::default();
        for name in keys {
            let key = match Key::parse(name) {
                Key::Entry(key) => key,
                Key::Newer => {
                    self.is_newer |= self.get(name).is_some();
                    continue;
                }
                Key::Earlier(..) | Key::Other => continue,
            };
            let stored = self.get(name).map(|text| Entry::parse(&text));
            if stored.as_ref() == self.entries.get(&key) {
                continue;
            }
            self.latest = None;
            let ours = self.entries.remove(&key).unwrap_or_default();
            if let Some((waiting, _)) = self.waiting.iter_mut().find(|(waiting, _)| *waiting == key) {
                // What this tab could not save yet takes another key, so that neither tab's facts are lost.
                waiting.id = Id::new(platform);
                self.entries.insert(*waiting, ours);
            } else {
                news.gone.extend(ours.facts);
            }
            if let Some(entry) = stored {
                news.added.extend(entry.facts.iter().cloned());
                self.entries.insert(key, entry);
            }
            self.changed.insert(key);
        }
        news
    }

    fn is_waiting(&self, key: EntryKey) -> bool {
        self.waiting.iter().any(|(waiting, _)| *waiting == key)
    }

    /// The entries that have a fact about any of these subjects.
    pub fn holders(&self, subjects: &[Subject]) -> Vec<EntryKey> {
        let has = |entry: &Entry, subject| entry.facts.iter().any(|fact| fact.subject() == subject);
        if subjects.is_empty() {
            return Vec::new();
        }
        // The last act removed every other fact about its subjects, so the next move needs no search.
        if let Some((&key, entry)) = self.latest.and_then(|key| self.entries.get_key_value(&key))
            && subjects.iter().all(|&subject| has(entry, subject))
        {
            return vec![key];
        }
        let is_held = |fact: &Rc<Fact>| subjects.contains(&fact.subject());
        self.entries().filter(|(_, entry)| entry.facts.iter().any(is_held)).map(|(key, _)| key).collect()
    }

    /// Saves an act in one write, and then drops the earlier facts about the subjects that it `supersedes`.
    pub fn add(&mut self, facts: Vec<Rc<Fact>>, supersedes: &[Subject], platform: &dyn Platform) {
        let is_superseded = |fact: &Rc<Fact>| supersedes.contains(&fact.subject());
        let mut holders = self.holders(supersedes);
        holders.retain(|key| !self.entries[key].is_restore());

        // A move takes the place of the one before it, and so needs no second write and hardly any room.
        let can_take_place = |key: &&EntryKey| {
            let entry = &self.entries[key];
            let keeps_order =
                !self.is_waiting(**key) || self.waiting.back().is_some_and(|last| last.0 == **key);
            keeps_order
                && entry.damaged.is_empty()
                && entry.facts.len() == facts.len()
                && entry.facts.iter().all(is_superseded)
        };
        let is_private = facts.iter().any(|fact| matches!(fact.subject(), Subject::FriendGame(_)));
        let key = holders
            .iter()
            .find(can_take_place)
            .copied()
            .unwrap_or_else(|| EntryKey { id: Id::new(platform), is_private });
        self.queue(key, Entry::new(facts), Vec::new());
        self.latest = None;
        if !self.flush() {
            return;
        }
        self.latest = Some(key);
        for holder in holders.into_iter().filter(|&holder| holder != key) {
            self.edit(holder, |entry| entry.facts.retain(|fact| !is_superseded(fact)));
        }
    }

    /// Saves an entry now or not at all.
    pub fn add_whole(&mut self, entry: Entry, platform: &dyn Platform) -> Result<(), SaveError> {
        let key = EntryKey { id: Id::new(platform), is_private: false };
        self.entries.insert(key, entry);
        self.latest = None;
        if self.write(key) {
            return Ok(());
        }
        self.entries.remove(&key);
        Err(self.error().unwrap_or(SaveError::Full))
    }

    /// Puts an entry behind all that wait. Once it is saved, the keys that it replaces are removed.
    pub fn queue(&mut self, key: EntryKey, entry: Entry, replaces: Vec<String>) {
        self.entries.insert(key, entry);
        match self.waiting.back_mut() {
            Some((last, replaced)) if *last == key => replaced.extend(replaces),
            _ => self.waiting.push_back((key, replaces)),
        }
    }

    /// Changes an entry where it is, ahead of all that wait. If that makes it no longer, it needs no room.
    pub fn edit(&mut self, key: EntryKey, edit: impl FnOnce(&mut Entry)) {
        let Some(entry) = self.entries.get_mut(&key) else { return };
        edit(entry);
        let is_empty = *entry == Entry::default();
        match self.waiting.iter().position(|(waiting, _)| *waiting == key) {
            Some(place) if is_empty => {
                if self.write(key) {
                    let (_, replaced) = self.waiting.remove(place).unwrap_or((key, Vec::new()));
                    self.remove_earlier(&replaced);
                }
            }
            Some(_) => {}
            None => {
                if !self.write(key) {
                    self.waiting.push_back((key, Vec::new()));
                }
            }
        }
    }

    /// Writes what waits, until the store refuses. Returns whether all is saved.
    pub fn flush(&mut self) -> bool {
        while let Some((key, replaces)) = self.waiting.pop_front() {
            if !self.write(key) && !self.move_damaged_text(key, &replaces) {
                self.waiting.push_front((key, replaces));
                return false;
            }
            self.remove_earlier(&replaces);
        }
        true
    }

    /// Damaged text may be too long to be held twice. Then its old key goes first, once the new has room.
    fn move_damaged_text(&mut self, key: EntryKey, replaces: &[String]) -> bool {
        let is_only_text = self.entries.get(&key).is_some_and(|entry| entry.facts.is_empty());
        if !is_only_text || replaces.is_empty() || !self.set(&key.to_string(), Some("")) {
            return false;
        }
        self.remove_earlier(replaces);
        self.write(key)
    }

    fn remove_earlier(&self, keys: &[String]) {
        for key in keys {
            self.set(key, None);
        }
    }

    /// Writes one entry to the store. Returns whether the store took it.
    fn write(&mut self, key: EntryKey) -> bool {
        let (name, text) = (key.to_string(), self.entries.get(&key).and_then(Entry::text));
        if !self.set(&name, text.as_deref()) {
            return false;
        }
        if text.is_none() {
            self.entries.remove(&key);
        }
        self.head.writes = self.head.writes.saturating_add(1);
        self.changed.insert(key);
        self.journal.push(Write { device: self.head.device, number: self.head.writes, key: name, text });
        true
    }

    /// Writes the head, after the entries of an act. If there is no room for it, the next act tries again.
    pub fn write_head(&mut self) {
        if let Some(text) = self.damaged_head().cloned() {
            let key = EntryKey { id: Id::of_text(&text), is_private: false };
            self.queue(key, Entry::parse(&text), Vec::new());
            if !self.flush() {
                return;
            }
        }
        let text = serde_json::to_string(&self.head).unwrap_or_default();
        if self.set(HEAD, Some(&text)) {
            self.head_text = Some(text);
        }
    }

    fn set(&self, key: &str, text: Option<&str>) -> bool {
        match (&self.store, text) {
            (None, _) => false,
            _ if self.is_newer => false,
            (Some(store), Some(text)) => store.set(key, text),
            (Some(store), None) => {
                store.remove(key);
                true
            }
        }
    }

    pub fn take_journal(&mut self) -> Vec<Write> {
        std::mem::take(&mut self.journal)
    }

    /// Makes again those of an earlier visit's writes that never reached the disk. Says whether any had not.
    pub fn recover(&mut self, mut writes: Vec<Write>, platform: &dyn Platform) -> bool {
        writes.retain(|write| write.device == self.head.device && write.number > self.writes_at_start);
        writes.compact_sort_by_key(|write| write.number);
        let changed = std::mem::take(&mut self.changed);
        let mut is_mended = false;
        for Write { key: name, text, number, .. } in writes {
            self.head.writes = self.head.writes.max(number);
            let Key::Entry(mut key) = Key::parse(&name) else { continue };
            if self.get(&name) == text {
                continue;
            }
            // What has been played since this tab opened stays, beside what was lost.
            if changed.contains(&key) || self.is_waiting(key) {
                key.id = Id::new(platform);
            }
            self.queue(key, text.as_deref().map(Entry::parse).unwrap_or_default(), Vec::new());
            is_mended = true;
        }
        is_mended
    }
}
