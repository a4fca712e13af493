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
    event::{Event, Kind, PairingId},
    games::{EventMatch, Game, Progress},
    id::Id,
    rules::BySeat,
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
    has_news || event_match(event, seated.on_board, seated.trophy).as_ref() != Some(seated)
}

/// An event as a game's mode, with a pairing on the board or none.
pub(crate) fn event_match(event: &Event, on_board: Option<PairingId>, trophy: Id) -> Option<EventMatch> {
    let pair = match on_board {
        Some(id) => event.pairing(id)?.pair()?,
        None => BySeat(*Vec::from_iter(event.entrants()).first_chunk()?),
    };
    let round = event.rounds() as u8;
    let progress = match (event.kind(), event.is_over()) {
        (Kind::Cup, false) => Progress::Cup,
        (Kind::Cup, true) => Progress::CupWon(event.person(*event.winners().first()?)),
        (Kind::League, false) => Progress::League(round),
        (Kind::League, true) => Progress::LeagueEnded(round),
    };
    let (people, entrants) = (pair.map(|entrant| event.person(entrant)), event.entrants().count() as u32);
    Some(EventMatch { people, on_board, progress, entrants, trophy })
}
