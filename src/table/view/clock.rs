use model::{changes::ClockId, games::Controller, tournament::Phase};
use rules::Seat;

use crate::table::TableState;

/// One seat's clock, as it was last saved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ClockView {
    pub id: ClockId,
    /// In milliseconds.
    pub left: u32,
    pub is_running: bool,
    /// The seconds left at which it warns.
    pub warning: u32,
}

impl ClockView {
    /// It runs from the round's first move, while its person is to move and can get at the board. The
    /// computer's never runs, so that its strength does not depend on the device.
    pub fn of(table: &TableState, seat: Seat) -> Option<Self> {
        let game = table.game();
        let tournament = &game.tournament;
        let is_to_move = table.phase() == Phase::Playing(seat) && game.mover() == Some(Controller::Here);
        let is_covered = !table.shows_game()
            || table.shows_dialog()
            || table.renaming.is_some()
            || table.invitation.is_some();
        Some(Self {
            id: ClockId::of(game, seat),
            left: tournament.time_left(seat)?,
            is_running: is_to_move && !tournament.round().moves().is_empty() && table.visible && !is_covered,
            warning: u32::from(tournament.seconds()? / 2).min(10),
        })
    }
}
