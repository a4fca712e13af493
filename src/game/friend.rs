//! A table that is shared with another device.

use std::rc::Rc;

use super::{Edit, Game, Offer, Part};
use crate::{
    id::Id,
    people::{Card, DisplayName, Name, Person},
    platform::{Platform, mix},
    rules::{BySeat, Seat},
    tournament::{Sitter, Tournament},
};

/// A tournament that remote play has checked.
pub(crate) struct Shared {
    pub id: Id,
    pub tournament: Tournament,
    /// The seat of the person at this screen, or `None` if they only watch.
    pub here: Option<Seat>,
    /// Who plays from elsewhere, as far as that is known.
    pub friends: BySeat<Option<(Id, Name)>>,
    /// What the protocol keeps with the table. It never goes into a backup.
    pub link: Rc<str>,
}

impl Game {
    /// Whether anyone plays from another device, also while this one only watches.
    pub fn has_friend(&self) -> bool {
        self.table.has_friend()
    }

    pub(crate) fn link(&self) -> Option<&str> {
        self.table.link.as_deref()
    }

    pub(crate) fn table_id(&self) -> Id {
        self.table.id
    }

    /// Stands in for a friend who has not given a name yet, under a number that the player here has not.
    pub(super) fn awaited_friend(&mut self, seat: Seat) -> Person {
        let here = self.name_of(self.person_at(self.table.side));
        let is_taken = here == DisplayName::Numbered(seat as u32 + 1);
        let index = if is_taken { seat.other() } else { seat } as u32;
        let (person, name) = (Person(Id(index.into())), Name::numbered(index + 1));
        self.directory_mut().absorb(person, Card { friend: true, ..Card::new(name) });
        person
    }

    /// The person that a peer is here. No id that it claims leads to a person of this device.
    fn befriend(
        &mut self,
        claimed: Id,
        name: Name,
        parts: &mut Vec<Part>,
        platform: &dyn Platform,
    ) -> Person {
        let next = |id: Id| Person(Id(mix(id.0, u64::from_be_bytes(*b"a friend"))));
        let mut person = next(claimed);
        while self.directory.cards.get(&person).is_some_and(|card| !card.friend) {
            person = next(person.0);
        }
        match self.directory.card(person) {
            None => self.directory_mut().absorb(person, Card { friend: true, ..Card::new(name) }),
            // Once joined to a person of this device, they go by the name given here.
            Some(card) if card.friend && card.name != name => {
                parts.push(Part::Card(self.directory_mut().rename(person, name, platform)));
            }
            Some(_) => {}
        }
        person
    }

    pub(crate) fn adopt(&mut self, shared: Shared, platform: &dyn Platform) -> Edit {
        let before = self.clone();
        let mut parts = Vec::new();
        if let Some(side) = shared.here {
            self.table.face(side, Sitter::Here);
        }
        for seat in Seat::ALL.into_iter().filter(|&seat| Some(seat) != shared.here) {
            self.table.sitters[seat] = Sitter::Friend(match shared.friends[seat].clone() {
                Some((id, name)) => self.befriend(id, name, &mut parts, platform),
                None => self.awaited_friend(seat),
            });
        }

        let table = &mut self.table;
        if table.id != shared.id || table.tournament != shared.tournament {
            (table.id, table.origin, table.tournament) = (shared.id, shared.id, shared.tournament);
            table.touch(platform);
        }
        (table.link, table.cup, table.next, table.borrowed) = (Some(shared.link), None, None, false);
        if *table == before.table && parts.is_empty() {
            return Edit::of(parts);
        }
        parts.extend(self.revise_result());
        let mut edit = Edit::of(vec![Part::Table]);
        if !before.has_friend() || before.table.side != self.table.side {
            edit = self.reseated(&before, platform);
        } else if !parts.is_empty() || before.table.sitters != self.table.sitters {
            self.recount(platform);
        }
        if before.has_friend() {
            edit.offer = Offer::Keep;
        }
        edit.parts.extend(parts);
        edit.parts.extend(self.file_winnings(platform));
        edit
    }

    /// When both resign at once, the ending that one side entered may be overruled.
    /// Only a result between these same two players can be.
    fn revise_result(&mut self) -> Option<Part> {
        let (id, players) = (self.table.id, self.table.players());
        let known = *self.record.results.get(&id).filter(|known| known.players == players)?;
        self.table.won_at = self.tournament().is_won().then_some(known.at);
        (self.table.result() != Some(known)).then(|| {
            match self.table.result() {
                Some(result) => self.record_mut().results.insert(id, result),
                None => self.record_mut().results.remove(&id),
            };
            Part::Result(id)
        })
    }
}
