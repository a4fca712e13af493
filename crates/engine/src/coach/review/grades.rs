//! What a review says of each move, and of the whole round.

use rules::Seat;
use strum::{IntoStaticStr, VariantArray};

/// How good a move was, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Grade {
    /// The round was decided, or there was no choice that mattered.
    Neutral,
    /// It cost less than one point in a hundred.
    Excellent,
    /// Less than five.
    Good,
    /// Less than ten.
    Inaccuracy,
    /// Less than twenty.
    Mistake,
    /// Twenty or more.
    Blunder,
}

impl Grade {
    /// For a cost in thousandths.
    pub fn of(cost: u16) -> Self {
        match cost {
            ..10 => Self::Excellent,
            10..50 => Self::Good,
            50..100 => Self::Inaccuracy,
            100..200 => Self::Mistake,
            200.. => Self::Blunder,
        }
    }

    /// Whether the move is marked, and worth trying again.
    pub fn is_costly(self) -> bool {
        self >= Self::Inaccuracy
    }

    /// The key of its name.
    pub fn word(self) -> &'static str {
        self.into()
    }
}

/// A move of the round, and what the review makes of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GradedMove {
    /// How many moves came before it.
    pub ply: usize,
    /// Who made it.
    pub seat: Seat,
    /// In thousandths of a chance.
    pub cost: u16,
    /// It gave up little or no chance, but lost sooner or won later than it had to.
    pub is_hasty: bool,
    /// By its cost, or as one of the loser's costliest.
    pub grade: Grade,
    /// Whether the grade has been checked. A costly one waits for a close look at its position.
    pub is_checked: bool,
}

/// The first thing to say about a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    /// The move at this ply is the one to learn from.
    KeyMove(usize),
    /// This seat resigned, or ran out of time, with a fair chance left.
    ForfeitedEarly(Seat),
    /// No move is marked, but for the winner's.
    NoMistake,
}
