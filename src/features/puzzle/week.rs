//! The days on which the puzzle was solved.

use engine::coach::weekday;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Day {
    pub day: u32,
    pub solved: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Week {
    pub today: u32,
    /// From Monday to Sunday, as the puzzles grow harder.
    pub days: Vec<Day>,
    pub streak: u32,
}

impl Week {
    pub fn new(today: u32, streak: u32, has_solved: impl Fn(u32) -> bool) -> Self {
        let monday = today.saturating_sub(weekday(today));
        Self {
            today,
            streak,
            days: (monday..).take(7).map(|day| Day { day, solved: has_solved(day) }).collect(),
        }
    }

    pub fn is_today_solved(&self) -> bool {
        self.days.contains(&Day { day: self.today, solved: true })
    }
}
