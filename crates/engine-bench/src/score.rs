//! One side's results, and how sure they make us.

use std::fmt;

#[derive(Clone, Copy, PartialEq)]
pub enum GameResult {
    Lost,
    Drawn,
    Won,
}

/// The two games from one start. They are not independent, so a pair counts as one sample.
pub type GamePair = [GameResult; 2];

/// The sequential test decides between these shares of the points: no gain, and about 20 Elo.
const NO_GAIN: f64 = 0.5;
const GAIN: f64 = 0.53;
/// How often it may choose either when the other is true.
const ERROR_RATE: f64 = 0.05;
/// Fewer pairs say too little about the variance.
const FEWEST_PAIRS: usize = 20;

#[derive(Debug, PartialEq)]
pub enum SprtVerdict {
    Stronger,
    NoStronger,
}

#[derive(Default)]
pub struct Score(Vec<GamePair>);

impl Score {
    pub fn add(&mut self, pair: GamePair) {
        self.0.push(pair);
    }

    /// The sequential probability ratio test, by the normal approximation. It may be asked after
    /// every pair, and is `None` while more are needed.
    pub fn verdict(&self) -> Option<SprtVerdict> {
        let (share, variance) = self.share();
        let log_ratio = (GAIN - NO_GAIN) * (share - (GAIN + NO_GAIN) / 2.0) / variance;
        let is_sure = log_ratio.abs() >= ((1.0 - ERROR_RATE) / ERROR_RATE).ln();
        let verdict = if log_ratio > 0.0 { SprtVerdict::Stronger } else { SprtVerdict::NoStronger };
        (is_sure && self.0.len() >= FEWEST_PAIRS).then_some(verdict)
    }

    /// The share of the points, and the variance of that estimate.
    fn share(&self) -> (f64, f64) {
        let shares = self.0.iter().map(|&[one, other]| f64::from(one as u8 + other as u8) / 4.0);
        let pairs = self.0.len() as f64;
        let mean = shares.clone().sum::<f64>() / pairs;
        (mean, shares.map(|share| (share - mean).powi(2)).sum::<f64>() / (pairs * pairs))
    }
}

impl FromIterator<GamePair> for Score {
    fn from_iter<I: IntoIterator<Item = GamePair>>(pairs: I) -> Self {
        Self(pairs.into_iter().collect())
    }
}

/// With the margin of a 95% confidence interval.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = |result| self.0.iter().flatten().filter(|&&game| game == result).count();
        let [won, drawn, lost] = [GameResult::Won, GameResult::Drawn, GameResult::Lost].map(count);
        let (share, variance) = self.share();
        let points = 100.0 * share;
        let margin = 196.0 * variance.sqrt();
        write!(f, "{won} won, {drawn} drawn, {lost} lost: {points:.1}% ± {margin:.1} of the points")
    }
}

#[cfg(test)]
mod tests {
    use engine::lab::Rng;

    use super::{GameResult::*, *};

    /// How many of 200 tests pass a side with this true share, when two games in five are drawn.
    fn passes(share: f32) -> usize {
        let mut rng = Rng::new(1);
        let mut game = || match rng.fraction() {
            luck if luck < 0.4 => Drawn,
            luck if luck < 0.2 + share => Won,
            _ => Lost,
        };
        let mut test = || {
            let mut score = Score::default();
            loop {
                (0..10).for_each(|_| score.add([game(), game()]));
                if let Some(verdict) = score.verdict() {
                    return verdict;
                }
            }
        };
        (0..200).filter(|_| test() == SprtVerdict::Stronger).count()
    }

    #[test]
    fn the_sequential_test_is_seldom_wrong() {
        assert!(passes(0.5) <= 20);
        assert!(passes(0.53) >= 180);
    }

    #[test]
    fn a_lucky_start_proves_nothing() {
        assert_eq!(Score::from_iter([[Won, Won]; 5]).verdict(), None);
    }

    #[test]
    fn sides_that_split_every_pair_are_equal() {
        let score = Score::from_iter([[Won, Lost]; 20]);
        assert_eq!(score.verdict(), Some(SprtVerdict::NoStronger));
        assert_eq!(score.to_string(), "20 won, 0 drawn, 20 lost: 50.0% ± 0.0 of the points");
    }
}
