//! The people of a merge: whose cards change, and who may be one person.

use std::collections::{HashMap, HashSet};

use super::{Game, Part, Preview};
use crate::{
    people::{Card, DisplayName, Person, Player, Tally, likeness},
    platform::Platform,
};

/// Someone in a backup and someone here who have one name, and have never played each other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Namesake {
    /// The name, as it is spelled here.
    pub called: DisplayName,
    /// The totals of the one here.
    pub here: Tally,
    /// The totals of the one in the backup.
    pub there: Tally,
    pub(crate) pair: [Person; 2],
}

impl Game {
    /// Everyone whom the record or the table mentions, friends included.
    pub(crate) fn everyone(&self) -> HashSet<Person> {
        let seated =
            self.table.players().0.into_iter().filter_map(Player::person).chain(self.table.company());
        let recorded = self.standings.tallies.keys().filter_map(|player| player.person());
        seated.chain(recorded).map(|person| self.directory.head(person)).collect()
    }

    pub(super) fn merge_cards(&mut self, other: &Self, platform: &dyn Platform) -> Vec<Part> {
        let mut parts = Vec::new();
        let theirs = other.everyone();
        let arrivals = &other.directory.cards;
        if arrivals.keys().any(|person| !self.directory.cards.contains_key(person)) {
            parts.extend(self.settle_legacy_people());
        }
        for (&person, card) in arrivals {
            let head = other.directory.head(person);
            let joined = if head == person { Vec::new() } else { vec![head] };
            let mut card = Card { joined, legacy: false, saved: false, ..card.clone() };
            card.named_at = card.named_at.max(self.undated_rename(person, other).into());
            let news = match self.directory.cards.get(&person) {
                Some(known) => {
                    card.claim() > known.claim() || self.directory.head(person) != self.directory.head(head)
                }
                // A first name is saved beside its id, wherever that is mentioned.
                None => card.named_at > 0 || !theirs.contains(&person),
            };
            if news || !self.directory.cards.contains_key(&person) {
                self.directory_mut().absorb(person, Card { saved: news, ..card });
            }
            parts.extend(news.then_some(Part::Card(person)));
        }
        self.directory_mut().regroup(platform);
        parts
    }

    /// Saves who format 1's people are, so that a newcomer's name alone cannot join them.
    fn settle_legacy_people(&mut self) -> Vec<Part> {
        let loose = self.directory.cards.iter().filter(|(_, card)| card.legacy && !card.saved);
        let mut heads: HashSet<Person> = loose.map(|(&person, _)| self.directory.head(person)).collect();
        let everyone = self.everyone();
        heads.retain(|head| everyone.contains(head));
        heads.into_iter().map(|head| Part::Card(self.directory_mut().gather(head))).collect()
    }

    /// Format 1 backups do not date names. Another name for someone who was never renamed
    /// here is a rename, unless the backup ends before their last result here.
    fn undated_rename(&self, person: Person, other: &Self) -> bool {
        let played_at = |game: &Self| game.tally(Player::Person(person)).played_at;
        let cards = self.directory.cards.get(&person).zip(other.directory.cards.get(&person));
        cards.is_some_and(|(ours, theirs)| theirs.legacy && ours.named_at == 0 && ours.name != theirs.name)
            && played_at(other) >= played_at(self)
    }

    /// Fills in what a merge has done to the people of `before`.
    pub(super) fn compare_people(
        &self,
        before: &Self,
        other: &Self,
        preview: &mut Preview,
        platform: &dyn Platform,
    ) {
        let (present, mut ours) = (self.everyone(), Vec::from_iter(before.everyone()));
        ours.retain(|&person| present.contains(&self.directory.head(person)));
        ours.sort_by_key(|&person| (before.directory.text(Player::Person(person)), person));
        let heads: HashSet<Person> = ours.iter().map(|&person| self.directory.head(person)).collect();
        preview.joins = ours.len() - heads.len();

        let look = |person| likeness(self.directory.text(Player::Person(person)), platform);
        let mut newcomers: HashMap<String, Vec<Person>> = HashMap::new();
        for &person in present.difference(&heads).filter(|&&person| !self.is_friend(person)) {
            newcomers.entry(look(person)).or_default().push(person);
        }
        for person in ours {
            let (was, is) = (before.name_of(person), self.name_of(person));
            if was != is {
                preview.renames.push((was, is.clone()));
            }
            let Some(alike) = newcomers.get_mut(&look(person)).filter(|_| !self.is_friend(person)) else {
                continue;
            };
            // Each newcomer is offered once, and the exact spelling first.
            alike.sort_by_key(|&newcomer| (self.name_of(newcomer) != is, newcomer));
            if let Some(place) = alike.iter().position(|&newcomer| !self.have_met(person, newcomer)) {
                let newcomer = alike.remove(place);
                let (here, there) =
                    (before.tally(Player::Person(person)), other.tally(Player::Person(newcomer)));
                preview.namesakes.push(Namesake { called: is, here, there, pair: [person, newcomer] });
            }
        }
    }

    /// Makes each of these pairs one person.
    pub(crate) fn join_namesakes<'a>(
        &mut self,
        pairs: impl Iterator<Item = &'a Namesake>,
        platform: &dyn Platform,
    ) -> Vec<Part> {
        let mut parts: Vec<Part> =
            pairs.map(|each| Part::Card(self.unite(each.pair[0], each.pair[1], platform))).collect();
        parts.extend(self.part_seats(platform));
        self.recount(platform);
        parts
    }
}
