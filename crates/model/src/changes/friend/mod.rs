//! Playing a friend.

mod exchange;
mod joining;
mod people;

pub use exchange::{Edit, Exchange, Exchanged};
pub use joining::{Invite, Join, NameInviter};
use rules::{BySeat, Seat};

use super::{ChangeError, Setup, board, start};
use crate::{
    facts::{Statement, StoredFriendGame},
    games::{Controller, FriendGame, Game, Mode, Stage},
    people::{DisplayName, Name, Person},
    remote::{ActError, RemoteGame},
    save::Transaction,
    tournament::Tournament,
};

/// Starts a game that waits for its invitation, from `New game` or a set-up link.
pub(super) fn plan(tx: &mut Transaction, person: Person, setup: &Setup) -> Result<(), ChangeError> {
    let Setup { rules, side, wins, .. } = *setup;
    let awaited = stand_in(tx, side.other(), person);
    let people = BySeat::new(|seat| if seat == side { person } else { awaited });
    let mode =
        Mode::Friend(FriendGame { people, stage: Stage::Planned(rules, side, wins), filed: Vec::new() });
    begin(tx, &Game::new(mode, Tournament::first_to(wins, rules, Seat::Bee), tx.platform))
}

/// Sets the game on the board aside, and puts a new one with a friend there.
fn begin(tx: &mut Transaction, game: &Game) -> Result<(), ChangeError> {
    start::check_limit(tx)?;
    save(tx, game)?;
    board::show(tx, game);
    Ok(())
}

fn save(tx: &mut Transaction, game: &Game) -> Result<(), ChangeError> {
    let Mode::Friend(friend) = game.mode.clone() else { return Err(ChangeError::NotNow) };
    let stored =
        StoredFriendGame { friend, id: game.id, revision: game.revision.0, played_at: game.played_at };
    tx.state(Statement::FriendGame(Box::new(stored)));
    Ok(())
}

/// Adds to this seat's log, in the game on the board.
pub(super) fn act(
    tx: &mut Transaction,
    act: &dyn Fn(&mut RemoteGame) -> Result<(), ActError>,
) -> Result<(), ChangeError> {
    let mut game = Game::clone(&tx.data().game);
    let Mode::Friend(friend) = &mut game.mode else { return Err(ChangeError::NotNow) };
    act(friend.remote_mut().ok_or(ChangeError::NotNow)?)?;
    let tournament = friend.replay().ok_or(ChangeError::NotNow)?;
    game.advance(tournament, tx.platform.now());
    save(tx, &game)
}

/// Sits in for a friend who has not given a name yet, under a number that the other player has not.
fn stand_in(tx: &mut Transaction, seat: Seat, other: Person) -> Person {
    let is_taken = tx.data().record.people().name(other) == DisplayName::Numbered(seat as u32 + 1);
    let number = if is_taken { seat.other() } else { seat } as u32 + 1;
    let person = Person::awaited(number);
    if tx.data().given_name(person).is_none() {
        tx.state(Statement::FriendName(person, Name::numbered(number)));
    }
    person
}

impl From<ActError> for ChangeError {
    fn from(error: ActError) -> Self {
        match error {
            ActError::Illegal(illegal) => Self::Illegal(illegal),
            ActError::NotYourTurn => Self::NotYourTurn(Controller::Friend),
            ActError::TooLong => Self::TooLong,
            ActError::NotNow | ActError::Ended => Self::NotNow,
        }
    }
}
