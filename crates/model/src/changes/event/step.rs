//! One step of the event that is the current game.

use rules::Seat;

use crate::{
    changes::{ChangeError, naming},
    data::EventGame,
    event::{Attendance, Entrant, Event, EventAct, EventError, PairingId, RollCall},
    facts::{EventFact, Here, Shown, Statement},
    games::Mode,
    id::Id,
    people::{Name, NameError, Person},
    save::{Change, Transaction},
    sorting::CompactSort,
};

/// What whoever runs an event can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EventStep {
    /// Changes the event.
    Act(EventAct),
    /// Notes that someone has gone or come back, together with the other marks of this roll call.
    Mark(RollCall, Entrant, Attendance),
    /// Enters a latecomer by name.
    Add(String),
    /// Puts a pairing on the board, as it was left.
    Play(PairingId),
    /// Plays the first pairing that is ready.
    NextMatch,
    /// Puts the board away, for the event's own screen.
    LeaveBoard,
    /// Says that an entrant was someone else all along, who has this name.
    SomeoneElse(Entrant, String),
}

/// Takes a step, if the game with this id is still the current one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunEvent(pub Id, pub EventStep);

/// Why an event was not started, or a step not taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StepError {
    /// The event does not allow it.
    #[error(transparent)]
    Event(#[from] EventError),
    /// A name cannot be used.
    #[error(transparent)]
    Name(#[from] NameError),
    /// The game on the board cannot be set aside.
    #[error(transparent)]
    Game(ChangeError),
}

const NOT_NOW: StepError = StepError::Event(EventError::NotNow);

impl Change for RunEvent {
    type Output = ();
    type Error = StepError;

    fn apply(self, tx: &mut Transaction) -> Result<(), StepError> {
        let Self(id, step) = self;
        if tx.data().game.id != id {
            return Err(NOT_NOW);
        }
        let copy = tx.data().event(id).ok_or(NOT_NOW)?.clone();
        let mut event = copy.event.clone();
        match step {
            EventStep::Play(pairing) => return play(tx, &copy, Some(pairing)),
            EventStep::NextMatch => return play(tx, &copy, None),
            EventStep::SomeoneElse(entrant, name) => return correct_entrant(tx, &copy, entrant, &name),
            EventStep::LeaveBoard => {}
            EventStep::Act(act) => event.apply(act)?,
            EventStep::Mark(roll_call, entrant, attendance) => {
                roll_call.mark(&mut event, entrant, attendance)?
            }
            EventStep::Add(name) => add(tx, &mut event, &name)?,
        }
        let (mut facts, latest_round) = copy.changes(&event, None, tx.platform.now());
        // The board is put away, as the step may have decided its match.
        facts.extend(showing(tx, Shown::Event(copy.first_id, latest_round, None)));
        tx.state_all(facts);
        Ok(())
    }
}

/// The fact that changes what is on the board, unless it is there already.
fn showing(tx: &Transaction, shown: Shown) -> Option<Statement> {
    let here = &tx.data().here;
    (here.shown != shown).then(|| Statement::Here(Box::new(Here { shown, ..Here::clone(here) })))
}

/// Puts this pairing on the board, or else the first that is ready.
fn play(tx: &mut Transaction, copy: &EventGame, wanted: Option<PairingId>) -> Result<(), StepError> {
    if copy.event.is_over() {
        return Err(NOT_NOW);
    }
    let pairing =
        copy.event.ready().find(|pairing| wanted.is_none_or(|id| id == pairing.id)).ok_or(NOT_NOW)?;
    tx.state_all(Vec::from_iter(showing(tx, copy.shown(Some(pairing.id)))));
    Ok(())
}

fn add(tx: &mut Transaction, event: &mut Event, name: &str) -> Result<(), StepError> {
    let name = Name::typed(name, tx.platform)?;
    let latecomer = classmate_named(tx, event, name);
    let entrants = event.people();
    if entrants.iter().any(|&person| tx.data().record.people().resolve(person) == latecomer) {
        return Err(EventError::AlreadyEntered.into());
    }
    event.apply(EventAct::Add(latecomer))?;
    let last = tx.data().last_entrants();
    if entrants.first().is_some_and(|first| last.contains(first)) && !last.contains(&latecomer) {
        tx.state(Statement::LastEntrants([last, &[latecomer]].concat()));
    }
    Ok(())
}

/// Whom a name means in an event: someone who has been in an event with one of its entrants, or else in none.
/// Anyone else of that name is of another class, so the name is then someone new.
fn classmate_named(tx: &mut Transaction, event: &Event, name: Name) -> Person {
    let data = tx.data().clone();
    let people = data.record.people();
    let people_in =
        |event: &Event| Vec::from_iter(event.people().into_iter().map(|person| people.resolve(person)));
    let entrants = people_in(event);
    let lists = Vec::from_iter(data.events().map(|copy| people_in(&copy.event)));
    let lists_with = |person: Person| lists.iter().filter(move |list| list.contains(&person));

    let mut bearers = people.named(&name, tx.platform);
    bearers.compact_sort();
    if let Some(namesakes) =
        people.namesakes.iter().find(|each| each.first().is_some_and(|first| bearers.contains(first)))
    {
        bearers.clone_from(namesakes);
    }
    let entered = bearers.iter().find(|bearer| entrants.contains(bearer));
    let classmate =
        bearers.iter().find(|&&bearer| lists_with(bearer).flatten().any(|each| entrants.contains(each)));
    let in_none = bearers.iter().find(|&&bearer| lists_with(bearer).next().is_none());
    entered.or(classmate).or(in_none).copied().unwrap_or_else(|| naming::add_person(tx, name))
}

/// Says that whoever has this seat in the match on the board is someone else. The match and the event go on.
pub(in crate::changes) fn correct_seat(
    tx: &mut Transaction,
    seat: Seat,
    name: &str,
) -> Result<(), ChangeError> {
    let data = tx.data().clone();
    let (Mode::Event(seated), Some(copy)) = (&data.game.mode, data.event(data.game.id)) else {
        return Err(ChangeError::NotNow);
    };
    let pair = seated.on_board.and_then(|id| copy.event.pairing(id)?.pair()).ok_or(ChangeError::NotNow)?;
    correct_entrant(tx, copy, pair[seat], name).map_err(|error| match error {
        StepError::Name(error) => ChangeError::Name(seat, error),
        StepError::Event(EventError::AlreadyEntered) => ChangeError::Name(seat, NameError::InRecord),
        StepError::Event(_) => ChangeError::NotNow,
        StepError::Game(error) => error,
    })
}

/// Their results in the event follow, as the record is derived from it.
fn correct_entrant(
    tx: &mut Transaction,
    copy: &EventGame,
    entrant: Entrant,
    name: &str,
) -> Result<(), StepError> {
    let number = copy.number(entrant).ok_or(NOT_NOW)?;
    let entrants = Vec::from_iter(
        copy.event.people().into_iter().map(|person| tx.data().record.people().resolve(person)),
    );
    let mistaken = entrants[entrant.index()];
    let (typed, given) = (Name::typed(name, tx.platform)?, tx.data().given_name(mistaken).cloned());
    let person = if naming::looks_like(tx, &typed, mistaken) || given.as_ref() == Some(&typed) {
        naming::add_namesake(tx, mistaken, typed)
    } else {
        classmate_named(tx, &copy.event, typed)
    };
    if entrants.contains(&person) {
        return Err(EventError::AlreadyEntered.into());
    }
    let mut facts = vec![Statement::Event(copy.first_id, EventFact::Entrant(number, person))];
    let (last, mistaken) = (tx.data().last_entrants(), copy.event.person(entrant));
    if copy.event.people().iter().all(|each| last.contains(each)) {
        facts.push(Statement::LastEntrants(
            last.iter().map(|&each| if each == mistaken { person } else { each }).collect(),
        ));
    }
    tx.state_all(facts);
    Ok(())
}
