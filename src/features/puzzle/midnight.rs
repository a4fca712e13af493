//! What becomes of a daily puzzle that is unsolved at midnight.

use model::data::Puzzles;

/// For how long after it was last in view it can be taken up again, in milliseconds.
const GRACE: u64 = 3 * 60 * 60 * 1000;

/// A day whose puzzle was open, and the last time at which it was.
#[derive(Clone, Copy)]
pub struct LastOpen {
    pub day: u32,
    pub at: u64,
}

/// Yesterday, if its puzzle is unsolved and was left only a while ago.
pub fn unfinished_day(last: Option<LastOpen>, today: u32, now: u64, solved: &Puzzles) -> Option<u32> {
    let LastOpen { day, at } = last?;
    let is_waiting = today.checked_sub(day) == Some(1) && now.saturating_sub(at) < GRACE;
    (is_waiting && !solved.has_solved(day)).then_some(day)
}

/// The streak is not lost while the puzzle that would keep it is open.
pub fn streak(open_day: Option<u32>, today: u32, solved: &Puzzles) -> u32 {
    solved.streak(today).max(open_day.map_or(0, |day| solved.streak(day)))
}
