//! One scale for what the solver, the endgame search and the network make of a move.

use serde::{Deserialize, Serialize};

/// What a move is worth to the seat that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Evaluation {
    /// It wins by force, within this many plies, itself included.
    Win(u8),
    /// It loses by force, within this many plies, itself included.
    Loss(u8),
    /// It draws with best play.
    Draw,
    /// The estimated chance in thousandths, a draw counting half.
    Chance(u16),
}

impl Evaluation {
    /// In thousandths, a draw counting half.
    pub fn chance(self) -> u16 {
        match self {
            Self::Win(_) => 1000,
            Self::Loss(_) => 0,
            Self::Draw => 500,
            Self::Chance(chance) => chance,
        }
    }

    /// Higher for a better move: a quicker win, or a slower loss.
    pub fn rank(self) -> i32 {
        match self {
            Self::Win(plies) => 2000 - i32::from(plies),
            Self::Loss(plies) => i32::from(plies) - 1000,
            _ => self.chance().into(),
        }
    }

    /// The worth of the move before, if this is the best reply to it.
    pub fn backed_up(self) -> Self {
        match self {
            Self::Win(plies) => Self::Loss(plies.saturating_add(1)),
            Self::Loss(plies) => Self::Win(plies.saturating_add(1)),
            Self::Draw => Self::Draw,
            Self::Chance(chance) => Self::Chance(1000u16.saturating_sub(chance)),
        }
    }

    /// As it seems to a player who looks only so many plies ahead.
    pub fn within(self, horizon: u8) -> Self {
        match self {
            Self::Win(plies) | Self::Loss(plies) if plies > horizon => Self::Draw,
            _ => self,
        }
    }
}
