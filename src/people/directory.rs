//! Who is who. Results point at ids, each id has a card, and ids that a card
//! joins are one person, who goes by the latest name on any of their cards.

use super::{DisplayName, Name, Person, Player};
use crate::{id::QuickMap, platform::Platform};

/// What is known of one id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Card {
    pub name: Name,
    /// When the name was given: 0 for a first name, 1 for a rename in format 1.
    pub named_at: u64,
    /// Other ids of the same person. The list only grows.
    pub joined: Vec<Person>,
    /// They play from another device, so no name typed here means them.
    pub friend: bool,
    /// Format 1 mentions the id.
    pub legacy: bool,
    /// The card is saved by itself, and not only as a name beside the id.
    pub saved: bool,
}

impl Card {
    pub fn new(name: Name) -> Self {
        Self { name, named_at: 0, joined: Vec::new(), friend: false, legacy: false, saved: false }
    }

    /// Orders names: the latest wins, and every device breaks a tie alike.
    pub fn claim(&self) -> (u64, &Name) {
        (self.named_at, &self.name)
    }

    /// Takes in another card for the same id. The order of doing so makes no difference.
    pub fn absorb(&mut self, other: &Self) {
        if other.claim() > self.claim() {
            (self.name, self.named_at) = (other.name.clone(), other.named_at);
        }
        for person in &other.joined {
            if !self.joined.contains(person) {
                self.joined.push(*person);
            }
        }
        self.friend |= other.friend;
        self.legacy |= other.legacy;
        self.saved |= other.saved;
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Directory {
    pub cards: QuickMap<Person, Card>,
    /// For an id that is joined to one with a later name, that one. See [`Directory::regroup`].
    pub(super) heads: QuickMap<Person, Person>,
}

impl Directory {
    /// The one id that stands for all of a person's.
    pub fn head(&self, mut person: Person) -> Person {
        while let Some(&next) = self.heads.get(&person) {
            person = next;
        }
        person
    }

    pub fn resolve(&self, player: Player) -> Player {
        player.person().map_or(player, |person| Player::Person(self.head(person)))
    }

    /// The card with a person's current name.
    pub fn card(&self, person: Person) -> Option<&Card> {
        self.cards.get(&self.head(person))
    }

    /// A player's current name, as saves spell it.
    pub fn text(&self, player: Player) -> &str {
        match player {
            Player::Person(person) => self.card(person).map_or("", |card| card.name.as_str()),
            Player::Computer(strength) => Player::computer_name(strength),
        }
    }

    pub fn called(&self, player: Player) -> DisplayName {
        match player {
            Player::Person(person) => {
                self.card(person).map_or(DisplayName::Numbered(0), |card| card.name.called())
            }
            Player::Computer(strength) => DisplayName::Computer(strength),
        }
    }

    /// Whether a person has only ever played from another device.
    pub fn is_friend(&self, person: Person) -> bool {
        self.card(person).is_some_and(|card| card.friend)
    }

    pub fn absorb(&mut self, person: Person, card: Card) {
        match self.cards.get_mut(&person) {
            Some(known) => known.absorb(&card),
            None => _ = self.cards.insert(person, card),
        }
    }

    /// Every id of a person.
    pub fn ids_of(&self, person: Person) -> Vec<Person> {
        let head = self.head(person);
        self.cards.keys().copied().filter(|&id| self.head(id) == head).collect()
    }

    /// Lists all of a person's ids on one of their cards, and returns its id. Saving that
    /// card alone then saves who they are.
    pub fn gather(&mut self, person: Person) -> Person {
        let (head, mut joined) = (self.head(person), self.ids_of(person));
        joined.retain(|&id| id != head);
        if let Some(card) = self.cards.get_mut(&head) {
            card.absorb(&Card { joined, saved: true, ..card.clone() });
        }
        head
    }

    /// Gives a name that is later than any they had, even if the clock has gone back.
    /// Returns the id of the one card that changed.
    pub fn rename(&mut self, person: Person, name: Name, platform: &dyn Platform) -> Person {
        let head = self.gather(person);
        if let Some(card) = self.cards.get_mut(&head) {
            (card.name, card.named_at) = (name, platform.now().max(card.named_at + 1));
        }
        head
    }
}
