//! What people are called, and whom a typed name means.

use std::collections::BinaryHeap;

use super::{ChangeError, Edit, Game, Part, Regret, change::require};
use crate::{
    id::Id,
    people::{Card, Name, NameError, Person, Player, likeness},
    platform::Platform,
    rules::Seat,
    tournament::Sitter,
};

impl Game {
    /// The people of this device: those at the table, then the rest of the record, the latest first.
    pub fn people(&self) -> Vec<Person> {
        let mut people = Vec::new();
        for person in self.table.company().map(|person| self.directory.head(person)) {
            if !people.contains(&person) {
                people.push(person);
            }
        }
        let mut absent = BinaryHeap::new();
        for (player, tally) in &self.standings.tallies {
            let person =
                player.person().filter(|&person| !people.contains(&person) && !self.is_friend(person));
            absent.extend(person.map(|person| (tally.played_at, person)));
        }
        people.extend(std::iter::from_fn(|| Some(absent.pop()?.1)));
        people
    }

    /// Whether a person plays from another device.
    pub fn is_friend(&self, person: Person) -> bool {
        self.directory.is_friend(person)
    }

    /// The people of this device whose name looks like this one.
    pub(super) fn bearers(&self, name: &Name, platform: &dyn Platform) -> Vec<Person> {
        let look = likeness(name.as_str(), platform);
        let mut people = self.people();
        people.retain(|&person| likeness(self.directory.text(Player::Person(person)), platform) == look);
        people
    }

    /// Whom a typed name means. Among look-alikes the exact spelling decides, and then `likely`.
    pub(super) fn find(&self, name: &Name, likely: Person, platform: &dyn Platform) -> Option<Person> {
        self.bearers(name, platform).into_iter().min_by_key(|&person| {
            (
                self.directory.text(Player::Person(person)) != name.as_str(),
                person != self.directory.head(likely),
            )
        })
    }

    /// Makes a new person. Their name is saved beside their id, wherever that is.
    pub(super) fn enrol(&mut self, name: Name, platform: &dyn Platform) -> Person {
        let person = Person(Id::new(platform));
        self.directory_mut().absorb(person, Card::new(name));
        person
    }

    fn seat_of(&self, person: Person) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.person_at(seat) == person)
    }

    /// Whether a person of this device has a seat or a place in the cup, rather than waiting.
    pub(super) fn is_playing(&self, person: Person) -> bool {
        match self.seat_of(person) {
            Some(seat) => self.table.sitters[seat] == Sitter::Here,
            None => self.table.company().any(|entrant| self.directory.head(entrant) == person),
        }
    }

    pub(super) fn rename(
        &mut self,
        person: Person,
        text: &str,
        platform: &dyn Platform,
    ) -> Result<Edit, ChangeError> {
        let person = self.directory.head(person);
        require(self.people().contains(&person))?;
        let seat = self.seat_of(person).unwrap_or(Seat::Bee);
        let name = Name::typed(text, platform).map_err(|error| ChangeError::Name(seat, error))?;
        if name.as_str() == self.directory.text(Player::Person(person)) {
            return Ok(Edit::of(Vec::new()));
        }
        let mut bearers = self.bearers(&name, platform);
        bearers.retain(|&bearer| bearer != person);
        if bearers.iter().any(|&bearer| self.is_playing(bearer)) {
            return Err(ChangeError::Name(seat, NameError::AtTable));
        }
        if bearers.iter().any(|&bearer| self.is_in_record(bearer)) {
            return Err(ChangeError::Name(seat, NameError::InRecord));
        }

        let mut parts = vec![Part::Card(self.directory_mut().rename(person, name, platform))];
        // Someone who only waits behind the computer, and has no results, gives the name up.
        if let Some(waiting) = bearers.first().and_then(|&bearer| self.seat_of(bearer)) {
            self.table.people[waiting] = self.enrol(self.unused_number(platform), platform);
            parts.push(Part::Table);
        }
        Ok(if self.is_in_record(person) { Edit::regrettable(parts, Regret::Rename) } else { Edit::of(parts) })
    }

    pub(super) fn unused_number(&self, platform: &dyn Platform) -> Name {
        let unused = (1..).map(Name::numbered).find(|name| self.bearers(name, platform).is_empty());
        unused.unwrap_or_else(|| Name::numbered(0))
    }

    pub(super) fn seat_someone_else(
        &mut self,
        person: Person,
        text: &str,
        platform: &dyn Platform,
    ) -> Result<Edit, ChangeError> {
        let (before, person) = (self.clone(), self.directory.head(person));
        let seat = self.seat_of(person).filter(|_| self.is_playing(person) && !self.has_friend());
        let seat = seat.ok_or(ChangeError::NotNow)?;
        let name = Name::typed(text, platform).map_err(|error| ChangeError::Name(seat, error))?;
        let guest = match self.find(&name, person, platform) {
            Some(known) if self.is_playing(known) => return Err(ChangeError::Name(seat, NameError::AtTable)),
            Some(known) => known,
            None => self.enrol(name, platform),
        };
        // A guest is never shown as the winner of what someone else has won.
        if self.tournament().is_won() || self.cup_winner().is_some() {
            self.start_next(platform);
        }
        self.table.substitute(|other| match before.directory.head(other) {
            head if head == person => guest,
            head if head == guest => person,
            _ => other,
        });
        self.recount(platform);
        Ok(Edit::of(vec![Part::Table]))
    }
}
