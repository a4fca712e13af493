//! All that a player can do to what is stored.
//!
//! Nearly everything is a [`Change`](crate::save::Change), which adds facts by way of
//! [`Session::apply`]. [`Action`] is what happens at the board. [`restore`] adds another device's facts,
//! and [`erasing`] is the only way in which any are deleted.

mod action;
mod amendment;
mod board;
mod clock;
pub mod erasing;
pub mod event;
pub mod friend;
mod naming;
mod noting;
mod removing;
pub mod restore;
mod start;

pub use action::Action;
pub use amendment::Amendment;
pub use clock::ClockId;
use rules::{Illegal, Seat};
pub use start::{NameMeaning, Setup};

use crate::{
    games::{Controller, GAME_LIMIT},
    people::NameError,
    save::{Session, migrate},
    tournament::TournamentError,
};

/// Migrates what earlier formats wrote, and finishes an erasure that was cut short. It is seldom
/// [needed](Session::needs_upkeep), so a page can leave it out of its first load.
pub fn upkeep(session: &mut Session) {
    if !session.needs_upkeep() {
        return;
    }
    migrate::store(session);
    if session.is_erasing() {
        erasing::clear_for_good(session);
    }
}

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
    if condition { Ok(()) } else { Err(ChangeError::NotNow) }
}

impl From<TournamentError> for ChangeError {
    fn from(_: TournamentError) -> Self {
        Self::NotNow
    }
}
