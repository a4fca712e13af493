//! Running a cup or a league: its pairings, its standings and its winner.

mod bracket;
mod components;
mod effects;
mod overview;
mod pairings;
mod standings;
#[cfg(test)]
mod tests;
mod words;

use std::rc::Rc;

use model::{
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
    names: Vec<DisplayName>,
}

impl NamedEvent {
    /// The current game's event, if it has one.
    pub fn of(session: &Session) -> Option<Rc<Self>> {
        let game = &session.data().game;
        let people = session.data().record.people();
        let event = session.data().event(game.id)?.event.clone();
        let names = event.entrants().map(|entrant| people.name(event.person(entrant))).collect();
        Some(Rc::new(Self { game: game.id, event, names }))
    }

    pub fn winners(&self) -> Vec<DisplayName> {
        self.event.winners().into_iter().map(|winner| self.name(winner)).collect()
    }

    pub fn name(&self, entrant: Entrant) -> DisplayName {
        self.names[entrant.index()].clone()
    }
}
