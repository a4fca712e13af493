//! The facts that stand.

use std::rc::Rc;

use rules::QuickMap;

use super::{Fact, Stamp, Statement, StoredFriendGame, StoredGame, Subject};
use crate::id::Id;

/// Facts that are derived from together. A change to one topic leaves what the others gave alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Topic {
    People,
    Games,
    Event(Id),
    Record,
    Puzzles,
    Friends,
    Device,
}

/// The facts of one topic. A change makes a new `Rc`, so comparing two is quick while nothing has changed.
pub(crate) type FactGroup = Rc<QuickMap<Subject, Rc<Fact>>>;

/// For each subject, the fact that stands. A clone shares its parts.
#[derive(Clone, Debug, Default)]
pub struct Facts {
    groups: QuickMap<Topic, FactGroup>,
    empty: FactGroup,
    latest: Stamp,
}

impl Facts {
    /// Takes a fact in, and says whether it now stands.
    pub fn add(&mut self, fact: &Rc<Fact>) -> bool {
        let subject = fact.subject();
        let group = self.groups.entry(subject.topic()).or_default();
        if group.get(&subject).is_some_and(|standing| !fact.supersedes(standing)) {
            return false;
        }
        Rc::make_mut(group).insert(subject, fact.clone());
        self.latest = self.latest.max(fact.stamp);
        true
    }

    /// The fact that stands about a subject.
    pub fn get(&self, subject: Subject) -> Option<&Rc<Fact>> {
        self.group(subject.topic()).get(&subject)
    }

    /// What that fact says.
    pub fn says(&self, subject: Subject) -> Option<&Statement> {
        self.get(subject).map(|fact| &fact.says)
    }

    /// Every fact that stands, in no order.
    pub fn all(&self) -> impl Iterator<Item = &Rc<Fact>> {
        self.groups.values().flat_map(|group| group.values())
    }

    /// The stamp for a fact that is stated at this time.
    pub(crate) fn next_stamp(&self, now: u64) -> Stamp {
        now.max(self.latest + 1)
    }

    pub(crate) fn group(&self, topic: Topic) -> &FactGroup {
        self.groups.get(&topic).unwrap_or(&self.empty)
    }

    /// The id of each event, with its facts.
    pub(crate) fn events(&self) -> impl Iterator<Item = (Id, &FactGroup)> {
        self.groups.iter().filter_map(|(topic, group)| match topic {
            Topic::Event(id) => Some((*id, group)),
            _ => None,
        })
    }

    pub(crate) fn game(&self, id: Id) -> Option<(Stamp, &StoredGame)> {
        let fact = self.get(Subject::Game(id))?;
        let Statement::Game(game) = &fact.says else { return None };
        Some((fact.stamp, game))
    }

    /// Every copy of every game, also those that another continues.
    pub(crate) fn games(&self) -> impl Iterator<Item = (Stamp, &StoredGame)> {
        self.group(Topic::Games).values().filter_map(|fact| match &fact.says {
            Statement::Game(game) => Some((fact.stamp, game)),
            _ => None,
        })
    }

    pub(crate) fn friend_games(&self) -> impl Iterator<Item = &StoredFriendGame> {
        self.group(Topic::Friends).values().filter_map(|fact| match &fact.says {
            Statement::FriendGame(game) => Some(&**game),
            _ => None,
        })
    }
}

impl<'a> FromIterator<&'a Rc<Fact>> for Facts {
    fn from_iter<I: IntoIterator<Item = &'a Rc<Fact>>>(all: I) -> Self {
        let mut facts = Self::default();
        for fact in all {
            facts.add(fact);
        }
        facts
    }
}
