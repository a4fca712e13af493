//! A first visit: until the second move, the page offers an opponent in place of controls that are of no use yet.

use model::{
    changes::{Action, Setup},
    games::{Controller, Mode},
};

use super::TableState;

/// The offer is made once. Taking the second move back does not renew it.
pub(super) fn end_if_past(table: &mut TableState) {
    let game = table.game();
    let round = game.tournament.round();
    let is_first = game.tournament.rounds().count() == 1;
    let is_early = is_first && round.moves().len() < 2 && round.outcome().is_none();
    let has_free_seat = match game.mode {
        Mode::Together(_) => true,
        Mode::Computer { .. } | Mode::Friend(_) | Mode::Event(_) => false,
    };
    if !is_early || !has_free_seat {
        table.is_welcoming = false;
    }
}

/// The game in which a first visit is being welcomed. The tab keeps this across a reload.
pub fn game(table: &TableState) -> Option<String> {
    table.is_welcoming.then(|| table.game().id.to_string())
}

/// What taking up the offer of an opponent does.
pub fn accept(table: &TableState, opponent: Controller) -> Action {
    match opponent {
        Controller::Computer(_) => Action::PlayComputer,
        _ => Action::Start(Setup { opponent, ..Setup::of(table.data()) }),
    }
}
