//! Playing a friend. This file is all that the first load needs: the others sign, verify and seal.

mod exchange;
mod joining;
mod people;

pub use exchange::{Edit, Exchange, Exchanged};
pub use joining::{Invite, Join};
pub(crate) use people::mirror;
use rules::{BySeat, Rules, Seat};

use super::ChangeError;
use crate::{
    games::{Controller, FriendGame, Game, Mode, Stage},
    id::Id,
    people::{DisplayName, Name, Person, Profile},
    remote::{ActError, RemoteGame},
    save::Transaction,
};

/// The mode of a game that `New game` or a set-up link starts against a friend.
pub(super) fn plan(tx: &mut Transaction, person: Person, side: Seat, rules: Rules) -> Mode {
    let awaited = stand_in(tx, side.other(), person);
    let people = BySeat::new(|seat| if seat == side { person } else { awaited });
    Mode::Friend(FriendGame { people, stage: Stage::Planned(rules, side), filed: Vec::new() })
}

/// Adds to this seat's log, in the game on the board.
pub(super) fn act(
    tx: &mut Transaction,
    act: &dyn Fn(&mut RemoteGame) -> Result<(), ActError>,
) -> Result<(), ChangeError> {
    let mut game = Game::clone(&tx.data().game);
    let Mode::Friend(friend) = &mut game.mode else { return Err(ChangeError::NotNow) };
    act(friend.remote_mut().ok_or(ChangeError::NotNow)?)?;
    game.tournament = friend.replay().ok_or(ChangeError::NotNow)?;
    game.touch(tx.platform.now());
    tx.save_game(game);
    Ok(())
}

/// Sits in for a friend who has not given a name yet, under a number that the other player has not.
fn stand_in(tx: &mut Transaction, seat: Seat, other: Person) -> Person {
    let is_taken = tx.data().record.people().name(other) == DisplayName::Numbered(seat as u32 + 1);
    let number = if is_taken { seat.other() } else { seat } as u32 + 1;
    let person = Person(Id::of_text("an awaited friend").with(number.into()));
    if tx.data().record.people().get(person).is_none() {
        tx.put(person.0, Profile { is_friend: true, ..Profile::new(person, Name::numbered(number)) });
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
