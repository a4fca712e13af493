//! Starting and running a cup or a league.
//!
//! The board knows nothing of the event, so that the first load need not. Each [`EventStep`] begins by
//! taking the board into the event, and ends by writing the record, the event and the game, in that order.

mod filing;
mod start;
mod step;

pub(super) use filing::{filed, result_id};
pub use start::{LastEntrants, StartEvent};
pub use step::{EventStep, RunEvent, StepError};

use crate::{
    event::Event,
    games::{EventMatch, Game},
    save::{self, Entry},
};

impl Entry for Event {
    const KIND: save::Kind = save::Kind::Event;
}

/// Takes a game's board into its event. Returns whether the two disagreed on a verdict or on how far
/// the event has come, which [`EventStep::Collect`] mends in the store.
pub fn observe(event: &mut Event, game: &Game) -> bool {
    let Some(seated) = game.mode.event() else { return false };
    let has_news = seated.on_board.is_some_and(|id| {
        let before = event.pairing(id);
        event.observe(id, &game.tournament, game.revision.0);
        event.pairing(id) != before
    });
    has_news || EventMatch::of(event, seated.on_board, seated.trophy).as_ref() != Some(seated)
}
