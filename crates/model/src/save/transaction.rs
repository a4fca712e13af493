//! The one way to add facts.

use std::rc::Rc;

use crate::{
    data::AppData,
    facts::{DeviceId, Fact, Statement, Subject},
    platform::Platform,
};

/// Something that a player, a timer or the computer does. See [`changes`](crate::changes).
pub trait Change {
    /// What it reports when it works.
    type Output;
    /// Why it did nothing.
    type Error;

    /// Makes the change. After an error, all that it stated is thrown away.
    fn apply(self, tx: &mut Transaction) -> Result<Self::Output, Self::Error>;
}

/// A draft of the facts. What is stated shows in [`Transaction::data`] at once, and is saved in one
/// write when the [`Change`] succeeds.
pub struct Transaction<'a> {
    /// The clock, entropy and Unicode tables.
    pub platform: &'a dyn Platform,
    pub(crate) device: DeviceId,
    data: AppData,
    pub(super) stated: Vec<Rc<Fact>>,
    /// The fact that an amendment has superseded.
    amended: Option<Rc<Fact>>,
}

impl<'a> Transaction<'a> {
    pub(super) fn new(platform: &'a dyn Platform, device: DeviceId, data: AppData) -> Self {
        Self { platform, device, data, stated: Vec::new(), amended: None }
    }

    /// The data, with all that has been stated so far.
    pub fn data(&self) -> &AppData {
        &self.data
    }

    /// Adds a fact that is later than all the others.
    pub(crate) fn state(&mut self, says: Statement) {
        self.state_all(vec![says]);
    }

    /// As [`Transaction::state`] for each, but the data is derived only once.
    pub(crate) fn state_all(&mut self, statements: Vec<Statement>) {
        if statements.is_empty() {
            return;
        }
        for says in statements {
            let stamp = self.data.facts.next_stamp(self.platform.now());
            self.add(Rc::new(Fact { stamp, says }));
        }
        self.data.renew(self.platform);
    }

    /// Adds facts that have their stamps. Those that would not stand are passed over.
    pub(crate) fn adopt(&mut self, facts: Vec<Rc<Fact>>) {
        for fact in facts {
            self.add(fact);
        }
        self.data.renew(self.platform);
    }

    /// Adds a fact that is written over the one that it supersedes, so that it works on a full store.
    pub(crate) fn amend(&mut self, fact: Fact) {
        self.amended = self.data.facts.get(fact.subject()).cloned();
        self.adopt(vec![Rc::new(fact)]);
    }

    fn add(&mut self, fact: Rc<Fact>) {
        if self.data.facts.add(&fact) {
            self.stated.push(fact);
        }
    }

    /// Whether anything has been added.
    pub(crate) fn has_facts(&self) -> bool {
        !self.stated.is_empty()
    }

    /// A first visit's board and its two people exist only in memory, until the first act saves them.
    pub(super) fn state_defaults(&mut self) {
        let mut defaults = Vec::new();
        for person in self.data.seated() {
            if self.data.facts.get(Subject::Name(person)).is_none()
                && let Some(profile) = self.data.record.people().get(person)
            {
                defaults.push(Statement::Name(person, profile.name.clone()));
            }
        }
        if self.data.facts.get(Subject::Here).is_none() {
            defaults.push(Statement::Here(Box::new((*self.data.here).clone())));
        }
        if !defaults.is_empty() {
            // With the earliest stamp, so that a backup's name for them stands.
            self.adopt(defaults.into_iter().map(|says| Rc::new(Fact { stamp: 0, says })).collect());
        }
    }

    /// The data, the new facts that stand, and the fact that an amendment has superseded.
    pub(crate) fn finish(mut self) -> (AppData, Vec<Rc<Fact>>, Option<Rc<Fact>>) {
        self.stated.retain(|fact| {
            self.data.facts.get(fact.subject()).is_some_and(|standing| Rc::ptr_eq(standing, fact))
        });
        (self.data, self.stated, self.amended)
    }
}
