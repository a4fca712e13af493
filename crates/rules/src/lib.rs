//! The three rule sets behind one [`Position`], and a [`Round`] played under one of them.
//!
//! This is all that the model and the engine share, so neither has to compile the other.

#![warn(missing_docs)]

mod cell;
mod classic;
mod hash;
mod level;
mod position;
mod rating;
mod round;
mod seat;
mod square;
mod strength;
mod ultimate;
mod vanishing;

pub use cell::{Cell, Cells};
pub use hash::{Mixer, QuickMap, mix};
pub use level::Level;
pub use position::{Illegal, Position};
pub use rating::{Rating, RoundResult};
pub use round::Round;
pub use seat::{BySeat, Seat};
use serde::{Deserialize, Serialize};
pub use square::{Square, Squares};
pub use strength::Strength;
use strum::{EnumString, IntoStaticStr};
pub use ultimate::Ultimate;

/// Which game a round is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Rules {
    /// Three in a row on nine squares.
    #[default]
    Classic,
    /// As Classic, but a player's fourth mark removes their oldest.
    Vanishing,
    /// Nine small boards; each move chooses the board for the next.
    Ultimate,
}

impl Rules {
    /// Every rule set.
    pub const ALL: [Self; 3] = [Self::Classic, Self::Vanishing, Self::Ultimate];

    /// The word for it in links, saves and engine commands.
    pub fn word(self) -> &'static str {
        self.into()
    }
}

/// How a round, or one small board of Ultimate, ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This seat won.
    Win(Seat),
    /// Nobody won.
    Draw,
}

/// What a rule set tells [`Position`] about one of its positions. The defaults
/// describe a single 3×3 board on which any empty square may be chosen.
trait RuleSet {
    /// The seat to move.
    fn turn(&self) -> Seat;

    /// Plays a square from [`RuleSet::choices`].
    fn place(&mut self, square: Square);

    /// What each seat holds of the 3×3 grid on which a line wins the round.
    fn held(&self) -> BySeat<Cells>;

    /// Every square of the board.
    fn squares(&self) -> Squares {
        Squares::of(None, Cells::ALL)
    }

    /// The squares the mover may choose. Asked only while nobody has a line;
    /// none left means a draw.
    fn choices(&self) -> Squares {
        let BySeat([bee, sunflower]) = self.held();
        Squares::of(None, !(bee | sunflower))
    }

    /// Whose mark is on one of [`RuleSet::squares`].
    fn mark(&self, square: Square) -> Option<Seat> {
        self.held().find(|cells| cells.has(square.cell))
    }

    /// The mark that the next move removes.
    fn leaving(&self) -> Option<Square> {
        None
    }

    /// A mark's place in the order in which its owner's marks leave.
    fn age(&self, _square: Square) -> Option<u8> {
        None
    }

    /// How a small board ended.
    fn claim(&self, _board: Cell) -> Option<Outcome> {
        None
    }
}
