use serde::{Deserialize, Serialize};

/// The days whose puzzle was solved. A day is a local date, counted from 1970.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzles {
    /// In order.
    pub(crate) solved: Vec<u32>,
}

impl Puzzles {
    /// Whether a day's puzzle has been solved.
    pub fn has_solved(&self, day: u32) -> bool {
        self.solved.binary_search(&day).is_ok()
    }

    /// How many days in a row have been solved. Today's may still be to come.
    pub fn streak(&self, today: u32) -> u32 {
        let earlier = (0..today).rev().take_while(|&day| self.has_solved(day)).count();
        earlier as u32 + u32::from(self.has_solved(today))
    }

    /// Adds a day.
    pub fn solve(&mut self, day: u32) {
        if let Err(place) = self.solved.binary_search(&day) {
            self.solved.insert(place, day);
        }
    }
}
