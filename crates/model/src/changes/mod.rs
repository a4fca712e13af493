//! All that a player can do to what is stored. Each is a [`Change`](crate::save::Change), and reaches the
//! store through [`Session::apply`](crate::save::Session::apply).
//!
//! [`Action`] is what happens at the board. The others are types of their own, so that a page can
//! leave their code out of its first load.

mod action;
mod amendment;
mod board;
pub mod event;
pub mod friend;
mod naming;
mod removing;
pub mod restore;
mod start;

pub use action::{Action, IfBasic};
pub use amendment::Amendment;
pub use naming::{find_person, person_named};
use rules::{Illegal, Seat};
pub use start::{NameMeaning, Setup, begin, person_for};

use crate::{
    games::{Controller, GAME_LIMIT},
    people::NameError,
};

/// Why a change did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ChangeError {
    /// The rules forbid the move.
    #[error(transparent)]
    Illegal(#[from] Illegal),
    /// It is for this controller to move.
    #[error("it is the opponent's turn")]
    NotYourTurn(Controller),
    /// The name for this seat cannot be used. Someone with no seat counts as the bee.
    #[error("{1}")]
    Name(Seat, NameError),
    /// The tournament has reached its limit of moves or rounds.
    #[error("the tournament is as long as one can be")]
    TooLong,
    /// There is no place to set the game on the board aside.
    #[error("{GAME_LIMIT} games are set aside already")]
    TooManyGames,
    /// Two people cannot be merged, as they have played each other.
    #[error("they have played each other")]
    HaveMet,
    /// Two people cannot be merged, as they are in one game.
    #[error("they are in one game")]
    ShareAGame,
    /// The change does not fit the phase, or its revision has passed.
    #[error("that cannot be done now")]
    NotNow,
}

fn require(condition: bool) -> Result<(), ChangeError> {
    condition.then_some(()).ok_or(ChangeError::NotNow)
}
