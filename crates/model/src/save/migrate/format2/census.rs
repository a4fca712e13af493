//! Who was who in formats 1 and 2.

use std::collections::{BTreeMap, HashMap};

use super::stored::{CardV2, Named, TableV2};
use crate::{people::Person, platform::Platform, save::migrate::earlier::OldProfile};

/// Collects the names beside ids and on cards, and then makes a profile for each id.
#[derive(Default)]
pub struct Census {
    profiles: BTreeMap<Person, OldProfile>,
    /// Ids that a card lists as one person.
    pairs: Vec<(Person, Person)>,
    /// The ids that format 1 mentions, each with the time of its latest result there.
    of_format_1: BTreeMap<Person, u64>,
    /// The ids that a card of format 2 speaks for.
    settled: Vec<Person>,
}

impl Census {
    pub fn note(&mut self, named: &Named, version: u32, at: u64) {
        if let Some(person) = named.id.person() {
            let first = || OldProfile::new(person, named.name.clone(), named.friend);
            self.profiles.entry(person).or_insert_with(first);
            if version == 1 {
                let latest = self.of_format_1.entry(person).or_default();
                *latest = at.max(*latest);
            }
        }
    }

    pub fn note_table(&mut self, table: &TableV2) {
        for named in table.company().chain(table.friends.0.iter().flatten()) {
            self.note(named, table.version, 0);
        }
    }

    pub fn note_card(&mut self, person: Person, card: &CardV2) {
        let named_at = card.named_at.unwrap_or(1);
        let profile =
            self.profiles.entry(person).or_insert_with(|| OldProfile::new(person, card.name.clone(), false));
        if (named_at, &card.name) > (profile.named_at, &profile.name) {
            profile.name = card.name.clone();
            profile.named_at = named_at;
        }
        profile.is_friend |= card.friend;
        self.pairs.extend(card.joined.iter().map(|&other| (person, other)));
        if card.version == 1 {
            self.of_format_1.entry(person).or_default();
        } else {
            self.settled.extend(card.joined.iter().chain([&person]));
        }
    }

    /// A clear gave everyone at the table a new id. Those who have kept their name are still one person.
    pub fn pair_across_clear(&mut self, before: &TableV2, after: &TableV2) {
        for (was, is) in before.company().zip(after.company()) {
            let (Some(old), Some(new)) = (was.id.person(), is.id.person()) else { continue };
            if was.name == is.name || self.profiles.get(&old).is_some_and(|profile| profile.name == is.name) {
                self.pairs.push((old, new));
            }
        }
    }

    pub fn give_helper(&mut self, person: Person) {
        self.profiles.entry(person).and_modify(|profile| profile.has_helper = true);
    }

    /// Each id's profile. Of one person's ids, the rest are merged into the one with the latest name.
    pub fn finish(mut self, platform: &dyn Platform) -> BTreeMap<Person, OldProfile> {
        std::mem::take(&mut self.pairs).into_iter().for_each(|(one, other)| self.merge(one, other));
        // Format 1 had no merges: its ids were one person if they shared a name.
        self.of_format_1.retain(|person, _| !self.settled.contains(person));
        let (loose, others): (Vec<_>, Vec<_>) =
            self.profiles.values().cloned().partition(|each| self.of_format_1.contains_key(&each.id));
        let mut by_name = HashMap::new();
        for profile in loose {
            let namesake = by_name.insert(platform.fold(profile.name.as_str()), profile.id);
            let successor = others
                .iter()
                .find(|other| !other.is_friend && other.merged_into.is_none() && other.name == profile.name);
            namesake
                .into_iter()
                .chain(successor.map(|other| other.id))
                .for_each(|other| self.merge(profile.id, other));
        }
        for person in Vec::from_iter(self.profiles.keys().copied()) {
            let (head, latest) = (self.head(person), self.of_format_1.get(&person).copied());
            let has_helper = self.profiles.get(&person).is_some_and(|profile| profile.has_helper);
            self.profiles.entry(head).and_modify(|profile| profile.has_helper |= has_helper);
            self.profiles.entry(person).and_modify(|profile| {
                profile.merged_into = Some(head).filter(|&head| head != person);
                // Format 1 did not date names. One that was in use at a result is at least that late.
                profile.named_at = profile.named_at.max(latest.unwrap_or(0));
            });
        }
        self.profiles
    }

    fn head(&self, mut person: Person) -> Person {
        while let Some(next) = self.profiles.get(&person).and_then(|profile| profile.merged_into) {
            person = next;
        }
        person
    }

    fn merge(&mut self, one: Person, other: Person) {
        let rank = |person| {
            self.profiles
                .get(&self.head(person))
                .map(|each| (!each.is_friend, each.named_at, &each.name, each.id))
        };
        if let Some((one, other)) = rank(one).zip(rank(other)).filter(|(one, other)| one.3 != other.3) {
            let (lower, higher) = (one.min(other).3, one.max(other).3);
            self.profiles.entry(lower).and_modify(|profile| profile.merged_into = Some(higher));
        }
    }
}
