//! One step of the event that is the current game.

use super::{LastEntrants, filing, observe, start::people_named};
use crate::{
    changes::ChangeError,
    event::{Event, EventAct, EventError, PairingId, Verdict},
    games::{EventMatch, Game, Mode, Revision},
    id::Id,
    people::NameError,
    save::{Change, ONLY, Transaction},
};

/// What whoever runs an event can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EventStep {
    /// Changes the event.
    Act(EventAct),
    /// Enters a latecomer by name.
    Add(String),
    /// Puts a pairing on the board, as it was left.
    Play(PairingId),
    /// Plays the first pairing that is ready.
    NextMatch,
    /// Puts the board away, for the event's own screen.
    LeaveBoard,
    /// Only takes in the board, which has gained or lost its champion.
    Collect,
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
        let (Self(id, step), mut game) = (self, Game::clone(&tx.data().game));
        let seated = game.mode.event().filter(|_| game.id == id).ok_or(NOT_NOW)?;
        let stored: Event = tx.read(id).ok_or(NOT_NOW)?;
        let mut before = stored.clone();
        observe(&mut before, &game);
        filing::update(tx, id, seated.trophy, &stored, &mut before);

        let mut event = before.clone();
        let on_board = take(step, &mut event, seated.on_board, tx)?;
        filing::update(tx, id, seated.trophy, &before, &mut event);
        let mode = EventMatch::of(&event, on_board, seated.trophy).ok_or(NOT_NOW)?;
        if on_board != seated.on_board {
            game.tournament = on_board.map_or(event.terms().empty_board(), |id| event.board_to_play(id));
            game.revision = Revision(Id::new(tx.platform));
        }
        (game.mode, game.played_at) = (Mode::Event(mode), tx.platform.now());
        tx.put(id, event);
        tx.save_game(game);
        Ok(())
    }
}

/// Returns the pairing that is on the board afterwards.
fn take(
    step: EventStep,
    event: &mut Event,
    on_board: Option<PairingId>,
    tx: &mut Transaction,
) -> Result<Option<PairingId>, StepError> {
    let mut playable = event.ready().map(|pairing| pairing.id).filter(|_| !event.is_over());
    match step {
        EventStep::Play(id) => playable.find(|&each| each == id).map(Some).ok_or(NOT_NOW),
        EventStep::NextMatch => playable.next().map(Some).ok_or(NOT_NOW),
        EventStep::LeaveBoard => Ok(None),
        EventStep::Collect => {
            let is_ours = |verdict| matches!(verdict, None | Some(Verdict::Played { .. }));
            Ok(on_board.filter(|&id| event.pairing(id).is_some_and(|pairing| is_ours(pairing.verdict))))
        }
        // The board is put away, as the change may have decided its match.
        EventStep::Act(act) => Ok(event.apply(act).map(|()| None)?),
        EventStep::Add(name) => add(event, name, tx).map(|()| None),
    }
}

fn add(event: &mut Event, name: String, tx: &mut Transaction) -> Result<(), StepError> {
    let latecomer = *people_named(tx, &[name])?.first().ok_or(NOT_NOW)?;
    let people = tx.data().record.people();
    if event.entrants().any(|entrant| people.resolve(event.person(entrant)) == latecomer) {
        return Err(EventError::AlreadyEntered.into());
    }
    let first = event.entrants().next().map(|entrant| event.person(entrant));
    event.apply(EventAct::Add(latecomer))?;
    let last = tx.read::<LastEntrants>(ONLY).map(|last| last.0).unwrap_or_default();
    if first.is_some_and(|first| last.contains(&first)) && !last.contains(&latecomer) {
        tx.put(ONLY, LastEntrants([last, vec![latecomer]].concat()));
    }
    Ok(())
}
