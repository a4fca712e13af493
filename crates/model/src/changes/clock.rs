//! Charging a seat for the time that it has taken.

use rules::Seat;

use super::{
    ChangeError,
    board::{self, By},
    require,
};
use crate::{
    games::{Controller, Game},
    id::Id,
    save::Transaction,
};

/// Names one seat's clock in one round. A turn is charged after its move, so a revision cannot name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClockId {
    game: Id,
    round: usize,
    seat: Seat,
}

impl ClockId {
    /// A seat's clock in the round on the board.
    pub fn of(game: &Game, seat: Seat) -> Self {
        Self { game: game.id, round: game.tournament.rounds().count(), seat }
    }
}

/// Time passes on every device that has the game, so it is an idle step, and makes no second copy.
pub(super) fn run_down(tx: &mut Transaction, clock: ClockId, left: u32) -> Result<(), ChangeError> {
    let game = &tx.data().game;
    let seat = clock.seat;
    // The move that ended the turn may have made this device's own copy of the game.
    let copied_from = tx.data().facts.game(game.id).and_then(|(_, stored)| stored.past.last());
    let is_this_game = clock.game == game.id || copied_from.is_some_and(|&(id, _)| id == clock.game);
    require(is_this_game && clock.round == game.tournament.rounds().count() && !game.tournament.is_won())?;
    require(game.mode.controller(seat) == Controller::Here)?;
    require(game.tournament.time_left(seat).is_some_and(|before| left < before || left == 0))?;
    board::edit(tx, By::Itself, &|tournament| {
        tournament.run_down(seat, left);
        Ok(())
    })
}
