//! Running a cup or a league: its pairings, its standings and its winner.

mod bracket;
mod components;
mod effects;
mod hooks;
mod overview;
mod pairings;
mod standings;
#[cfg(test)]
mod tests;
mod words;

use std::rc::Rc;

use model::{
    changes::event::observe,
    event::{Entrant, Event},
    id::Id,
    people::DisplayName,
    save::Session,
};

pub use self::{
    bracket::{BracketStage, Place, Tie},
    components::{action_bar, screen},
    overview::{OverviewDialog, OverviewIntent, OverviewState},
    pairings::{DeskView, Section, Tool},
    standings::{StandingRow, points},
};

/// An event, with what each of its entrants is called today.
#[derive(Clone, PartialEq)]
pub struct NamedEvent {
    /// The id of its game.
    pub game: Id,
    pub event: Event,
    /// `event` includes a change on the board that is not saved in it yet.
    pub is_unsaved: bool,
    names: Vec<DisplayName>,
}

impl NamedEvent {
    /// The current game's event, with its board as it stands. `None` if it has none, or a damaged one.
    pub fn of(session: &Session) -> Option<Rc<Self>> {
        let game = &session.data().game;
        let people = session.data().record.people();
        let mut event: Event = session.read(game.id)?;
        let is_unsaved = observe(&mut event, game);
        let names = event.entrants().map(|entrant| people.name(event.person(entrant))).collect();
        Some(Rc::new(Self { game: game.id, event, is_unsaved, names }))
    }

    pub fn winners(&self) -> Vec<DisplayName> {
        self.event.winners().into_iter().map(|winner| self.name(winner)).collect()
    }

    pub fn name(&self, entrant: Entrant) -> DisplayName {
        self.names[entrant.index()].clone()
    }
}
