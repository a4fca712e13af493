//! Works out from the cards which ids are one person.

use super::{Directory, Person};
use crate::{
    id::{Id, QuickMap},
    platform::Platform,
};

impl Directory {
    /// To be called after cards have changed.
    pub fn regroup(&mut self, platform: &dyn Platform) {
        self.heads.clear();
        let mut links = Vec::new();
        for (&person, card) in &self.cards {
            links.extend(card.joined.iter().map(|&other| (person, other)));
        }
        let mut listed = QuickMap::default();
        for (person, other) in links {
            listed.insert(other, person);
            self.link(person, other);
        }
        self.link_by_name(&listed, platform);
        // Every later look-up then takes one step.
        self.heads = self.heads.keys().map(|&person| (person, self.head(person))).collect();
    }

    /// Format 1 has no joins: there, ids that share a name are one person. That
    /// holds for its ids until a saved card says who they are.
    fn link_by_name(&mut self, listed: &QuickMap<Person, Person>, platform: &dyn Platform) {
        let (mut by_fold, mut by_spelling) = (QuickMap::default(), QuickMap::default());
        let (mut loose, mut links) = (Vec::new(), Vec::new());
        // A person's key is an id made from their name.
        let key = |text: &str| Person(Id::of_text(text));
        for (&person, card) in &self.cards {
            let name = card.name.as_str();
            if card.legacy && !card.saved && !listed.contains_key(&person) {
                links.extend(by_fold.insert(key(&platform.fold(name)), person).map(|other| (person, other)));
                loose.push((person, key(name)));
            } else if !card.friend && self.head(person) == person {
                let first = by_spelling.get(&key(name)).map_or(person, |&other| person.min(other));
                by_spelling.insert(key(name), first);
            }
        }
        links.extend(loose.iter().filter_map(|(person, name)| Some((*person, *by_spelling.get(name)?))));
        links.into_iter().for_each(|(person, other)| self.link(person, other));
    }

    /// The head is the id with the latest name, and of this device if any is.
    fn link(&mut self, one: Person, other: Person) {
        let rank = |person: Person| self.cards.get(&person).map(|card| (!card.friend, card.claim(), person));
        if let (Some(one), Some(other)) = (rank(self.head(one)), rank(self.head(other)))
            && one.2 != other.2
        {
            self.heads.insert(one.min(other).2, one.max(other).2);
        }
    }
}
