//! Drawing an event.

use std::collections::BTreeMap;

use super::StepError;
use crate::{
    changes::{board, naming, start},
    data::opening_facts,
    event::{Event, EventError, EventKind, Terms},
    facts::Statement,
    games::{EventMatch, Game, Mode},
    id::Id,
    people::{Name, Person, likeness},
    save::{Change, Transaction},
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

impl Change for StartEvent {
    type Output = ();
    type Error = StepError;

    fn apply(self, tx: &mut Transaction) -> Result<(), StepError> {
        start::check_limit(tx).map_err(StepError::Game)?;
        let mut people = people_named(tx, &self.names)?;
        let mut facts = vec![Statement::LastEntrants(people.clone())];
        people.sort_by_cached_key(|_| tx.platform.random());
        let event = Event::new(self.kind, self.terms, &people)?;

        let first = match self.kind {
            EventKind::Cup => event.ready().next().map(|pairing| pairing.id),
            EventKind::League => None,
        };
        let mode = Mode::Event(EventMatch::of(&event, first).ok_or(EventError::NotNow)?);
        let game = Game::new(mode, self.terms.empty_board(), tx.platform);
        facts.extend(
            opening_facts(game.id, &event, game.played_at)
                .into_iter()
                .map(|fact| Statement::Event(game.id, fact)),
        );
        tx.state_all(facts);
        board::show(tx, &game);
        Ok(())
    }
}

/// As [`naming::person_named`] for each, without going through everyone here for each.
pub(super) fn people_named(tx: &mut Transaction, names: &[String]) -> Result<Vec<Person>, StepError> {
    let record = tx.data().record.clone();
    let mut bearers: BTreeMap<String, Vec<Person>> = BTreeMap::new();
    for profile in record.people().local() {
        bearers.entry(profile.look.to_string()).or_default().push(profile.id);
    }
    let (mut people, mut newcomers) = (Vec::new(), Vec::new());
    for text in names {
        let name = Name::typed(text, tx.platform)?;
        let bearers = bearers.entry(likeness(name.as_str(), tx.platform)).or_default();
        people.push(match bearers[..] {
            [] => {
                let person = Person(Id::new(tx.platform));
                bearers.push(person);
                newcomers.push(Statement::Name(person, name));
                person
            }
            [only] => only,
            [likely, ..] => naming::find_person(&record, &name, likely, tx.platform).unwrap_or(likely),
        });
    }
    tx.state_all(newcomers);
    Ok(people)
}
