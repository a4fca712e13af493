//! Running a cup or a league: its pairings, its standings and its winner.

mod bracket;
mod components;
mod effects;
mod hooks;
mod overview;
mod pairings;
mod standings;
mod tablets;
#[cfg(test)]
mod tests;
mod words;

use std::rc::Rc;

use model::{
    data::names_among,
    event::{Entrant, Event},
    id::Id,
    people::DisplayName,
    save::Session,
};

pub use self::{
    bracket::{BracketStage, Place, Tie},
    components::{action_bar, screen},
    overview::{OverviewDialog, OverviewIntent, OverviewState},
    pairings::{ByeView, DeskView, Section, Tool},
    standings::StandingRow,
};

/// An event, with what each of its entrants is called today.
#[derive(Clone, PartialEq)]
pub struct NamedEvent {
    /// The id of its game.
    pub game: Id,
    pub event: Event,
    pub title: Option<String>,
    pub began_at: u64,
    names: Vec<DisplayName>,
}

impl NamedEvent {
    /// The current game's event, if it has one.
    pub fn of(session: &Session) -> Option<Rc<Self>> {
        let data = session.data();
        let copy = data.event(data.game.id)?;
        Some(Rc::new(Self {
            game: copy.id,
            event: copy.event.clone(),
            title: copy.title().map(String::from),
            began_at: copy.began_at(),
            names: names_among(data, &copy.event.people()),
        }))
    }

    pub fn winners(&self) -> Vec<DisplayName> {
        self.event.winners().into_iter().map(|winner| self.name(winner)).collect()
    }

    pub fn name(&self, entrant: Entrant) -> DisplayName {
        self.names[entrant.index()].clone()
    }
}
