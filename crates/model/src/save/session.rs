use std::rc::Rc;

use super::{
    Change, SaveError, Store, Transaction, Write,
    entry::Entry,
    ledger::{Ledger, News},
};
use crate::{
    data::AppData,
    facts::{DeviceId, Fact, Facts, Subject},
    id::QuickSet,
    platform::Platform,
};

/// One tab's [`AppData`], kept in step with the store that all tabs share.
///
/// Every change first takes in what other tabs have written, and is written before it returns: what a
/// player sees has been saved, or [`Session::error`] says why not.
pub struct Session {
    pub(super) platform: Box<dyn Platform>,
    pub(super) ledger: Ledger,
    data: AppData,
    /// The damaged entries that the player had not been told of before this session.
    pub(super) new_damage: u32,
    /// Stands for the device while nothing can be saved, when other tabs cannot see what this one plays.
    lone_device: DeviceId,
}

impl Session {
    /// Loads all that is sound, and writes nothing. With no store, it plays from memory.
    pub fn load(platform: Box<dyn Platform>, store: Option<Box<dyn Store>>) -> Self {
        let ledger = Ledger::open(store, &*platform);
        let data = AppData::new(ledger.facts().collect(), &*platform);
        let new_damage = ledger.damaged().saturating_sub(ledger.head.damaged);
        let lone_device = platform.random() as DeviceId;
        Self { platform, ledger, data, new_damage, lone_device }
    }

    /// Whether [`upkeep`](crate::changes::upkeep) has to run before the data is true.
    pub fn needs_upkeep(&self) -> bool {
        !self.ledger.is_newer && (self.ledger.has_earlier_keys || self.ledger.head.is_erasing)
    }

    /// The data as this tab knows it.
    pub fn data(&self) -> &AppData {
        &self.data
    }

    /// The clock, entropy and Unicode tables.
    pub fn platform(&self) -> &dyn Platform {
        &*self.platform
    }

    /// Why changes are not being saved, if they are not.
    pub fn error(&self) -> Option<SaveError> {
        self.ledger.error()
    }

    /// How many damaged entries this session is the first to find.
    pub fn damaged(&self) -> usize {
        self.new_damage as usize
    }

    /// Whether the store holds damaged text, which `Clear for good` erases.
    pub fn has_damaged_text(&self) -> bool {
        self.ledger.damaged() > 0
    }

    /// Applies a change to the latest data, and saves it in one write.
    ///
    /// # Errors
    /// If the change is refused. It has then changed nothing.
    pub fn apply<C: Change>(&mut self, change: C) -> Result<C::Output, C::Error> {
        self.sync(&[]);
        let mut tx = Transaction::new(&*self.platform, self.device(), self.data.clone());
        tx.state_defaults();
        let defaults = tx.stated.len();
        let output = change.apply(&mut tx)?;
        if tx.stated.len() > defaults {
            let (data, facts, amended) = tx.finish();
            self.save(data, facts, amended);
        }
        Ok(output)
    }

    fn device(&self) -> DeviceId {
        if self.error().is_some() { self.lone_device } else { self.ledger.head.device }
    }

    /// An amendment is written over the fact that it supersedes. If it is part of a larger act, that
    /// happens only when there is no room for the whole.
    fn save(&mut self, data: AppData, facts: Vec<Rc<Fact>>, amended: Option<Rc<Fact>>) {
        let mut supersedes = Vec::from_iter(facts.iter().map(|fact| fact.subject()));
        supersedes.retain(|&subject| self.data.facts.get(subject).is_some());
        self.data = data;

        let holders = self.ledger.holders(amended.as_ref().map(|old| old.subject()).as_slice());
        let is_lone_amendment = amended.is_some() && facts.len() == 1;
        if !is_lone_amendment {
            self.ledger.add(facts, &supersedes, &*self.platform);
        }
        if let Some(old) = amended
            && (is_lone_amendment || self.error().is_some())
            && let Some(new) = self.data.facts.get(old.subject()).cloned()
        {
            for key in holders {
                self.ledger.edit(key, |entry| entry.replace(&old, &new));
            }
        }
        self.finish_writing();
    }

    /// A draft for [`Session::save_restore`], or to throw away.
    pub(crate) fn draft(&self) -> Transaction<'_> {
        Transaction::new(&*self.platform, self.device(), self.data.clone())
    }

    /// Saves a restore's facts in one entry, now or not at all. The first is the restore's own.
    pub(crate) fn save_restore(&mut self, data: AppData, facts: Vec<Rc<Fact>>) -> Result<(), SaveError> {
        if let Some(error) = self.error() {
            return Err(error);
        }
        self.ledger.add_whole(Entry::new(facts), &*self.platform)?;
        self.data = data;
        self.finish_writing();
        Ok(())
    }

    /// Lets a function say what is left of the latest restore's facts, given those and all the others.
    pub(crate) fn edit_restore(&mut self, keep: impl FnOnce(&[Rc<Fact>], Facts) -> Vec<Rc<Fact>>) {
        let latest = self.data.facts.get(Subject::Restored);
        let Some((key, entry)) =
            self.ledger.entries().find(|(_, entry)| entry.is_restore() && entry.facts.first() == latest)
        else {
            return;
        };
        let others = self.ledger.entries().filter(|&(other, _)| other != key);
        let kept = keep(&entry.facts, others.flat_map(|(_, other)| &other.facts).collect());
        self.ledger.edit(key, |entry| entry.facts = kept);
        self.rebuild();
        self.finish_writing();
    }

    /// Puts each fact through a function, which may shorten it or drop it. That needs no room.
    pub(crate) fn rewrite(&mut self, rewrite: &dyn Fn(&Rc<Fact>) -> Option<Rc<Fact>>) {
        let mut rewritten = Vec::new();
        for (key, entry) in self.ledger.entries() {
            let facts = Vec::from_iter(entry.facts.iter().filter_map(rewrite));
            if facts != entry.facts {
                rewritten.push((key, facts));
            }
        }
        for (key, facts) in rewritten {
            self.ledger.edit(key, |entry| entry.facts = facts);
        }
        self.rebuild();
        self.finish_writing();
    }

    /// Notes in the store that an erasure has begun, or has ended.
    pub(crate) fn set_erasing(&mut self, is_erasing: bool) {
        self.ledger.head.is_erasing = is_erasing;
        self.finish_writing();
    }

    pub(crate) fn is_erasing(&self) -> bool {
        self.ledger.head.is_erasing
    }

    pub(crate) fn erase_damaged_text(&mut self) {
        let damaged = self.ledger.entries().filter(|(_, entry)| !entry.damaged.is_empty());
        for key in Vec::from_iter(damaged.map(|(key, _)| key)) {
            self.ledger.edit(key, |entry| entry.damaged.clear());
        }
        self.new_damage = 0;
    }

    pub(super) fn finish_writing(&mut self) {
        self.ledger.flush();
        self.ledger.head.language = self.data.settings.language;
        self.ledger.head.damaged = self.ledger.damaged();
        self.ledger.write_head();
    }

    /// Takes in the keys that other tabs have changed, and tries again to write whatever is waiting.
    /// With no keys, it looks for itself whether another tab has written.
    pub fn sync(&mut self, keys: &[String]) {
        if !keys.is_empty() {
            let news = self.ledger.refresh(keys, &*self.platform);
            self.take_in(news);
        } else if self.ledger.is_behind() {
            self.reload();
        }
        if self.error() == Some(SaveError::Full) && self.ledger.flush() {
            self.finish_writing();
        }
    }

    /// Reads every entry again.
    pub fn reload(&mut self) {
        let news = self.ledger.refresh(&self.ledger.all_keys(), &*self.platform);
        self.take_in(news);
    }

    fn take_in(&mut self, News { added, gone }: News) {
        let facts = &mut self.data.facts;
        let mut stored = QuickSet::default();
        for fact in &added {
            facts.add(fact);
            if facts.get(fact.subject()) == Some(fact) {
                stored.insert(fact.subject());
            }
        }
        // Mostly, all that went has been superseded. If not, an earlier fact may stand again.
        let is_missed =
            |fact: &Rc<Fact>| !stored.contains(&fact.subject()) && facts.get(fact.subject()) == Some(fact);
        if gone.iter().any(is_missed) {
            self.rebuild();
        } else {
            self.data.renew(&*self.platform);
        }
    }

    pub(super) fn rebuild(&mut self) {
        self.data.facts = self.ledger.facts().collect();
        self.data.renew(&*self.platform);
    }

    /// The writes made since this was last called, for the page to keep safe from a power cut.
    pub fn take_journal(&mut self) -> Vec<Write> {
        self.ledger.take_journal()
    }

    /// Whether a write was made to this store, and not to one that has been cleared since.
    pub fn owns(&self, write: &Write) -> bool {
        write.device == self.ledger.head.device
    }

    /// Takes in those of the writes that the page has kept which the store has lost.
    pub fn recover(&mut self, writes: Vec<Write>) {
        self.sync(&[]);
        if self.ledger.recover(writes, &*self.platform) {
            self.rebuild();
            self.finish_writing();
        }
    }
}
