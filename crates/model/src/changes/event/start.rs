//! Drawing an event.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::StepError;
use crate::{
    changes::{begin, naming},
    event::{Event, EventError, EventKind, Terms},
    games::{EventMatch, Game, Mode},
    id::Id,
    people::{Name, Person, likeness},
    save::{self, Change, Entry, ONLY, Transaction},
};

/// Sets the game aside, and draws an event. A cup begins with its first match on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StartEvent {
    /// A cup or a league.
    pub kind: EventKind,
    /// How its matches are played.
    pub terms: Terms,
    /// A name that someone here has means them.
    pub names: Vec<String>,
}

/// Everyone in the latest event, in the order of its list. It outlasts the event.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastEntrants(pub Vec<Person>);

impl Entry for LastEntrants {
    const KIND: save::Kind = save::Kind::LastEntrants;
}

impl Change for StartEvent {
    type Output = ();
    type Error = StepError;

    fn apply(self, tx: &mut Transaction) -> Result<(), StepError> {
        let mut people = people_named(tx, &self.names)?;
        tx.put(ONLY, LastEntrants(people.clone()));
        people.sort_by_cached_key(|_| tx.platform.random());
        let event = Event::new(self.kind, self.terms, &people)?;

        let first = event.ready().next().filter(|_| self.kind == EventKind::Cup).map(|pairing| pairing.id);
        let mode = EventMatch::of(&event, first, Id::new(tx.platform)).ok_or(EventError::NotNow)?;
        let game = Game::new(Mode::Event(mode), self.terms.empty_board(), tx.platform);
        tx.put(game.id, event);
        begin(tx, game).map_err(StepError::Game)
    }
}

/// As [`naming::person_named`] for each, without going through everyone here for each.
pub(super) fn people_named(tx: &mut Transaction, names: &[String]) -> Result<Vec<Person>, StepError> {
    let record = tx.data().record.clone();
    let mut bearers: BTreeMap<String, Vec<Person>> = BTreeMap::new();
    for profile in
        record.people().all().filter(|each| !each.is_friend && record.people().resolve(each.id) == each.id)
    {
        bearers.entry(likeness(profile.name.as_str(), tx.platform)).or_default().push(profile.id);
    }
    let person = |text: &String| {
        let name = Name::typed(text, tx.platform)?;
        let bearers = bearers.entry(likeness(name.as_str(), tx.platform)).or_default();
        Ok(match bearers[..] {
            [] => {
                bearers.push(naming::add_person(tx, name));
                bearers[0]
            }
            [only] => only,
            [likely, ..] => naming::person_named(tx, name, likely),
        })
    };
    names.iter().map(person).collect()
}
