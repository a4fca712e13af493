//! Drawing an event.

use std::collections::{BTreeMap, BTreeSet};

use super::StepError;
use crate::{
    changes::{board, start},
    data::{Recognition, opening_facts},
    event::{Event, EventError, EventKind, Terms, tidy_title},
    facts::{EventFact, Statement},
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
    /// What it is called. It may be empty.
    pub title: String,
    /// Who is in it. [`Recognition`] says whom these mean.
    pub names: Vec<String>,
    /// Where that would be wrong: whether a name means someone who is known here.
    pub is_known: BTreeMap<String, bool>,
}

impl StartEvent {
    /// One with no title, whose names are taken as they are recognised.
    pub fn new(kind: EventKind, terms: Terms, names: Vec<String>) -> Self {
        Self { kind, terms, title: String::new(), names, is_known: BTreeMap::new() }
    }
}

impl Change for StartEvent {
    type Output = ();
    type Error = StepError;

    fn apply(self, tx: &mut Transaction) -> Result<(), StepError> {
        start::check_limit(tx).map_err(StepError::Game)?;
        let mut people = people_named(tx, &self.names, &self.is_known)?;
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
        let title = tidy_title(&self.title);
        if !title.is_empty() {
            facts.push(Statement::Event(game.id, EventFact::Title(title)));
        }
        tx.state_all(facts);
        board::show(tx, &game);
        Ok(())
    }
}

/// Whom each name means. Those who are not known are added.
fn people_named(
    tx: &mut Transaction,
    names: &[String],
    is_known: &BTreeMap<String, bool>,
) -> Result<Vec<Person>, StepError> {
    let recognition = Recognition::of(tx.data(), names, tx.platform);
    let (mut people, mut newcomers) = (Vec::new(), Vec::new());
    let mut looks = BTreeSet::new();
    for (text, bearer) in names.iter().zip(recognition.bearers) {
        let name = Name::typed(text, tx.platform)?;
        if !looks.insert(likeness(name.as_str(), tx.platform)) {
            return Err(EventError::AlreadyEntered.into());
        }
        people.push(match bearer {
            Some(bearer) if is_known.get(text).copied().unwrap_or(bearer.is_meant) => bearer.person,
            _ => {
                let person = Person(Id::new(tx.platform));
                newcomers.push(Statement::Name(person, name));
                person
            }
        });
    }
    tx.state_all(newcomers);
    Ok(people)
}
