//! Which puzzle comes next: in turn, one from a round that the player lost, and one at their level.

use bee_and_sunflower::{
    coach::{AnalysisRequest, Difficulty},
    rules::Seat,
    tournament::Round,
};

/// A round, and the seat of the player who lost it.
#[derive(Clone, PartialEq)]
pub struct LostRound {
    pub round: Round,
    pub loser: Seat,
}

#[derive(Clone)]
pub enum Source {
    /// The local date, counted from 1 January 1970.
    Daily(u32),
    Practice(Difficulty, u64),
    Lost(LostRound),
}

impl Source {
    pub fn request(&self) -> AnalysisRequest {
        match self {
            &Self::Daily(day) => AnalysisRequest::daily_puzzle(day),
            &Self::Practice(difficulty, seed) => AnalysisRequest::puzzle(difficulty, seed),
            Self::Lost(lost) => AnalysisRequest::puzzle_from(&lost.round, lost.loser),
        }
    }
}

#[derive(Clone)]
pub struct Supply {
    difficulty: Difficulty,
    /// Those not yet used, the latest last.
    lost: Vec<LostRound>,
    seed: u64,
}

impl Supply {
    /// The player's level starts as that of the day's puzzle.
    pub fn new(day: u32, lost: Vec<LostRound>, seed: u64) -> Self {
        Self { difficulty: Difficulty::of_day(day), lost, seed }
    }

    /// A puzzle that was solved unaided raises the level, and any other lowers it. One from a lost
    /// round has no level, and so says nothing.
    pub fn adjust(&mut self, solved: &Source, was_helped: bool) {
        if !matches!(solved, Source::Lost(_)) {
            self.difficulty = if was_helped { self.difficulty.easier() } else { self.difficulty.harder() };
        }
    }

    pub fn next(&mut self, prefers_lost: bool) -> Source {
        self.seed = self.seed.wrapping_add(1);
        let lost = self.lost.pop_if(|_| prefers_lost);
        lost.map_or(Source::Practice(self.difficulty, self.seed), Source::Lost)
    }
}
