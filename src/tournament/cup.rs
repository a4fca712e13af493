//! A knockout. It keeps the draw and the verdicts so far; the bracket is derived.

use std::ops::RangeInclusive;

use crate::{
    id::Id,
    people::{Person, Trophy},
    rules::{BySeat, Seat},
};

/// How many people a cup takes.
pub const CUP_ENTRANTS: RangeInclusive<usize> = 3..=16;

/// One of the two places in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// This person has it.
    Taken(Person),
    /// It waits for the winner of an earlier match.
    Open,
    /// Nobody has it, so the other person goes through.
    Bye,
}

/// How a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// The seat that goes through.
    pub winner: Seat,
    /// The rounds that the loser won, or `None` after a walkover.
    pub conceded: Option<u8>,
}

/// One pairing in the bracket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Match {
    /// How many stages follow this one: 0 for the final, 1 for a semi-final.
    pub stages_left: u32,
    /// Who plays it.
    pub slots: BySeat<Slot>,
    /// `None` for a bye, and until it has been decided.
    pub verdict: Option<Verdict>,
}

impl Match {
    /// Who goes through, by a verdict or a bye.
    pub fn winner(&self) -> Option<Person> {
        let seat = if self.is_bye() { Seat::Bee } else { self.verdict?.winner };
        self.person(seat)
    }

    /// Whether one person has it to themselves.
    pub fn is_bye(&self) -> bool {
        self.slots[Seat::Sunflower] == Slot::Bye
    }

    /// Both people, once they are known.
    pub fn pair(&self) -> Option<BySeat<Person>> {
        Some(BySeat([self.person(Seat::Bee)?, self.person(Seat::Sunflower)?]))
    }

    fn person(&self, seat: Seat) -> Option<Person> {
        match self.slots[seat] {
            Slot::Taken(person) => Some(person),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cup {
    /// In the order of the draw.
    pub entrants: Vec<Person>,
    /// One for each decided match, in the order of play.
    pub verdicts: Vec<Verdict>,
    /// The id and time of its trophy; `None` again once that has been removed.
    pub award: Option<(Id, u64)>,
}

impl Cup {
    /// Every match, stage by stage and from the top, which is the order of play.
    pub fn matches(&self) -> Vec<Match> {
        let places = self.entrants.len().next_power_of_two();
        let (pairings, byes) = (places / 2, places - self.entrants.len());
        let mut entrants = self.entrants.iter().map(|&person| Slot::Taken(person));
        let mut slots = Vec::new();
        for pairing in 0..pairings {
            // Reversing the bits spreads the byes evenly over halves and quarters.
            let bye = (pairing as u8).reverse_bits() as usize * pairings / 256 < byes;
            slots.extend(entrants.next());
            slots.extend(if bye { Some(Slot::Bye) } else { entrants.next() });
        }

        let (mut verdicts, mut matches) = (self.verdicts.iter().copied(), Vec::new());
        while let Some(&[bee, sunflower, ..]) = slots.get(2 * matches.len()..) {
            let stages_left = (places - 1 - matches.len()).ilog2();
            let verdict = if sunflower == Slot::Bye { None } else { verdicts.next() };
            let next = Match { stages_left, slots: BySeat([bee, sunflower]), verdict };
            slots.push(next.winner().map_or(Slot::Open, Slot::Taken));
            matches.push(next);
        }
        matches
    }

    /// The pair of the first match that is undecided.
    pub fn next_pair(&self) -> Option<BySeat<Person>> {
        self.matches().iter().find(|each| each.winner().is_none())?.pair()
    }

    pub fn is_over(&self) -> bool {
        self.verdicts.len() + 1 >= self.entrants.len()
    }

    pub fn winner(&self) -> Option<Person> {
        self.matches().last()?.winner()
    }

    /// Decides the next match. `award` counts only if that was the final.
    pub fn decide(&mut self, verdict: Verdict, award: (Id, u64)) {
        self.verdicts.push(verdict);
        self.award = self.is_over().then_some(award);
    }

    /// The trophy that the record should hold for this cup.
    pub fn trophy(&self) -> Option<Trophy> {
        let (id, at) = self.award?;
        Some(Trophy { id, at, winner: self.winner()? })
    }
}
