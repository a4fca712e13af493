//! The expert against another engine, in Ultimate.

use std::{num::ParseIntError, str::FromStr};

use engine::Engine;

use crate::{
    clock::clock,
    contest::{opening, play_pair},
    players::Contestant,
    score::{Score, SprtVerdict},
};

/// How many pairs of games go by between two lines of progress.
const PROGRESS: u32 = 5;

/// The milliseconds that each side has for a move.
#[derive(Clone, Copy)]
pub struct Times {
    pub expert: u32,
    pub opponent: u32,
}

/// Reads `20` as the time of both sides, and `400/800` as the expert's and then the opponent's.
impl FromStr for Times {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (expert, opponent) = text.split_once('/').unwrap_or((text, text));
        Ok(Self { expert: expert.parse()?, opponent: opponent.parse()? })
    }
}

struct Duellist {
    player: Box<dyn Contestant>,
    milliseconds: u32,
    /// The total so far.
    simulations: u64,
}

impl Duellist {
    fn new(mut player: impl Contestant + 'static, milliseconds: u32) -> Self {
        // Neither side is charged for starting up.
        player.choose(&opening(u32::MAX), 100);
        Self { player: Box::new(player), milliseconds, simulations: 0 }
    }
}

pub struct Duel {
    expert: Duellist,
    opponent: Duellist,
    score: Score,
    /// The expert's longest move, in milliseconds.
    longest: f64,
}

impl Duel {
    pub fn new(name: &str, opponent: impl Contestant + 'static, times: Times) -> Self {
        println!("The expert at {} ms a move, against {name} at {} ms", times.expert, times.opponent);
        let expert = Duellist::new(Engine::new(clock, 1), times.expert);
        Self {
            expert,
            opponent: Duellist::new(opponent, times.opponent),
            score: Score::default(),
            longest: 0.0,
        }
    }

    /// Plays a fixed number of games, which measures a difference.
    pub fn play(mut self, games: u32) {
        for pair in 1..=games.div_ceil(2) {
            self.play_pair(pair);
        }
        self.report();
    }

    /// Plays until the sequential test is sure, which is the quickest way to judge a change.
    pub fn test(mut self) -> SprtVerdict {
        let mut pair = 0;
        loop {
            pair += 1;
            self.play_pair(pair);
            if let Some(verdict) = self.score.verdict() {
                self.report();
                return verdict;
            }
        }
    }

    fn play_pair(&mut self, number: u32) {
        self.score.add(play_pair(&opening(number), |is_expert, round| {
            let side = if is_expert { &mut self.expert } else { &mut self.opponent };
            let start = clock();
            let (square, simulations) = side.player.choose(round, side.milliseconds);
            if is_expert {
                self.longest = self.longest.max(clock() - start);
            }
            side.simulations += simulations;
            square
        }));
        if number.is_multiple_of(PROGRESS) {
            eprintln!("  so far, {}", self.score);
        }
    }

    fn report(&self) {
        let simulations = self.expert.simulations as f64 / self.opponent.simulations as f64;
        println!("  {}", self.score);
        println!(
            "  with {simulations:.2} of the opponent's simulations, and a longest move of {:.0} ms",
            self.longest
        );
    }
}
