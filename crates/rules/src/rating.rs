//! A person's rating against the computer, by Mark Glickman's Glicko system.

use skillratings::{
    Outcomes,
    glicko::{GlickoConfig, GlickoRating, glicko},
};

use crate::{Level, Rules, Strength};

/// The computer's rating at strength 0, and what each point of strength adds.
const EASIEST: f64 = 400.0;
const PER_POINT: f64 = 12.0;
/// How much less sure a rating becomes with each round. People improve, so it must keep moving.
const DRIFT: GlickoConfig = GlickoConfig { c: 55.0 };

/// How a round went for the person.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundResult {
    /// They won.
    Won,
    /// Nobody won.
    Drawn,
    /// The computer won.
    Lost,
}

/// How well someone plays under one rule set. Easy stands at 400, and Expert at 1,600.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating(GlickoRating);

impl Default for Rating {
    /// A newcomer's.
    fn default() -> Self {
        Self(GlickoRating { rating: rating_of(Level::Matched.strength()), ..GlickoRating::new() })
    }
}

impl Rating {
    /// The rating after one more round.
    #[must_use]
    pub fn after(self, opponent: Strength, result: RoundResult) -> Self {
        let computer = GlickoRating { rating: rating_of(opponent), deviation: 0.0 };
        let outcome = match result {
            RoundResult::Won => Outcomes::WIN,
            RoundResult::Drawn => Outcomes::DRAW,
            RoundResult::Lost => Outcomes::LOSS,
        };
        let (next, _) = glicko(&self.0, &computer, &outcome, &DRIFT);
        Self(GlickoRating { rating: next.rating.max(0.0), ..next })
    }

    /// The number to show.
    pub fn points(self) -> u32 {
        self.0.rating.round() as u32
    }

    /// The strength of an equal opponent. In Classic it stops at Hard, which can still be beaten.
    pub fn equal(self, rules: Rules) -> Strength {
        let strength = Strength::new(((self.0.rating - EASIEST) / PER_POINT).round() as u8);
        match rules {
            Rules::Classic => strength.min(Level::Hard.strength()),
            Rules::Vanishing | Rules::Ultimate => strength,
        }
    }
}

fn rating_of(strength: Strength) -> f64 {
    EASIEST + PER_POINT * f64::from(u8::from(strength))
}
