//! Putting the record right: joining people, removing a result, clearing it all.

use std::{error::Error, fmt, rc::Rc};

use super::{Edit, Game, Part, Regret};
use crate::{
    id::QuickMap,
    people::{Card, Person, Player, TournamentResult},
    platform::Platform,
    tournament::Sitter,
};

/// Why two people cannot be made one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JoinError {
    /// They have played each other.
    HaveMet,
    /// They are both at the table, or in the cup.
    BothPlaying,
    /// They are one already, or one of them is gone.
    NotTwo,
}

impl Game {
    pub(crate) fn join(
        &mut self,
        kept: Person,
        other: Person,
        platform: &dyn Platform,
    ) -> Result<Edit, JoinError> {
        let [kept, other] = [kept, other].map(|person| self.directory.head(person));
        let known = |person| self.is_in_record(person) || self.people().contains(&person);
        if kept == other || !known(kept) || !known(other) {
            return Err(JoinError::NotTwo);
        }
        let plays =
            |person| self.is_playing(person) || self.table.players().0.contains(&Player::Person(person));
        if plays(kept) && plays(other) {
            return Err(JoinError::BothPlaying);
        }
        if self.have_met(kept, other) {
            return Err(JoinError::HaveMet);
        }
        let name = self.directory.card(kept).ok_or(JoinError::NotTwo)?.name.clone();
        self.unite(kept, other, platform);
        let mut parts = vec![Part::Card(self.directory_mut().rename(kept, name, platform))];
        parts.extend(self.part_seats(platform));
        self.recount(platform);
        Ok(Edit::regrettable(parts, Regret::Join))
    }

    pub(super) fn have_met(&self, one: Person, other: Person) -> bool {
        let played = |finished, person| self.seat_in(finished, Player::Person(person)).is_some();
        self.record.results.values().any(|finished| played(finished, one) && played(finished, other))
    }

    /// Makes two people one, under the later of their names. Returns the id of the card that says so.
    pub(super) fn unite(&mut self, one: Person, other: Person, platform: &dyn Platform) -> Person {
        let directory = self.directory_mut();
        let [one, other] = [one, other].map(|person| directory.gather(person));
        if let Some(card) = directory.cards.get_mut(&one) {
            card.absorb(&Card { joined: vec![other], ..card.clone() });
        }
        directory.regroup(platform);
        directory.gather(one)
    }

    /// When a join has left a person waiting for their own opponent's seat, someone new waits instead.
    pub(super) fn part_seats(&mut self, platform: &dyn Platform) -> Option<Part> {
        let far = self.table.side.other();
        let free = self.table.sitters[far] != Sitter::Here || self.table.is_untouched() && !self.in_cup();
        (free && self.person_at(far) == self.person_at(far.other())).then(|| {
            self.table.people[far] = self.enrol(self.unused_number(platform), platform);
            Part::Table
        })
    }

    /// Removes a result, and the cup that it won if it was a final.
    pub(crate) fn remove_result(
        &mut self,
        finished: &TournamentResult,
        platform: &dyn Platform,
    ) -> Option<Edit> {
        let id = self.record_mut().results.remove(&finished.id)?.id;
        self.record_mut().set_trophy(id, None);
        let mut parts = vec![Part::Result(id), Part::Trophy(id)];
        if self.table.id == id {
            self.forget_winnings();
            parts.push(Part::Table);
        }
        self.recount(platform);
        Some(Edit::regrettable(parts, Regret::Result))
    }

    /// Keeps the table from entering again what has been removed.
    fn forget_winnings(&mut self) {
        self.table.won_at = None;
        self.table.cup.iter_mut().for_each(|cup| cup.award = None);
    }

    /// Forgets all results and people. Those at the table play on as new people of the same names.
    pub(crate) fn clear_record(&mut self, platform: &dyn Platform) -> Edit {
        let old = std::mem::take(&mut self.directory);
        let mut successors = QuickMap::default();
        for person in self.table.company().collect::<Vec<_>>() {
            if let (Some(card), None) = (old.card(person), successors.get(&person)) {
                successors.insert(person, self.enrol(card.name.clone(), platform));
            }
        }
        self.table.substitute(|person| successors.get(&person).copied().unwrap_or(person));
        for friend in self.table.players().0.into_iter().filter_map(Player::person) {
            if let Some(card) = old.card(friend) {
                self.directory_mut().absorb(friend, Card { friend: true, ..Card::new(card.name.clone()) });
            }
        }
        self.record = Rc::default();
        self.forget_winnings();
        self.recount(platform);
        Edit::regrettable(vec![Part::Table], Regret::Record)
    }
}

impl fmt::Display for JoinError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::HaveMet => "they have played each other",
            Self::BothPlaying => "they are both playing now",
            Self::NotTwo => "they are not two people in the record",
        })
    }
}

impl Error for JoinError {}
