use crate::{
    facts::{FactGroup, Statement},
    sorting::CompactSort,
};

/// The days whose puzzle was solved. A day is a local date, counted from 1970.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Puzzles {
    /// In order.
    solved: Vec<u32>,
}

impl Puzzles {
    pub(super) fn of(facts: &FactGroup) -> Self {
        let mut solved = Vec::new();
        for fact in facts.values() {
            if let Statement::Solved(day) = fact.says {
                solved.push(day);
            }
        }
        solved.compact_sort();
        Self { solved }
    }

    /// How many have been solved.
    pub fn count(&self) -> usize {
        self.solved.len()
    }

    /// Whether a day's puzzle has been solved.
    pub fn has_solved(&self, day: u32) -> bool {
        self.solved.binary_search(&day).is_ok()
    }

    /// How many days in a row have been solved. Today's may still be to come.
    pub fn streak(&self, today: u32) -> u32 {
        let earlier = (0..today).rev().take_while(|&day| self.has_solved(day)).count();
        earlier as u32 + u32::from(self.has_solved(today))
    }
}
