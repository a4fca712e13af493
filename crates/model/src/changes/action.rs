use rules::{Seat, Square};

use super::{ChangeError, Setup, board, friend, naming, removing, require, start};
use crate::{
    games::{Controller, Revision},
    id::Id,
    people::{Person, Profile},
    remote::RemoteGame,
    save::{Change, ONLY, Settings, Transaction},
};

/// What can happen at the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// A person at this screen plays a square.
    Play(Square),
    /// The computer plays the square that it chose at that revision.
    Reply(Revision, Square),
    /// Takes back a person's last move, and any reply to it.
    Undo,
    /// The person in this seat gives the round to the other.
    Resign(Seat),
    /// Plays the round that was just resigned on, and takes back any win that it gave.
    TakeBackResignation(Revision),
    /// Clears away the round that was over at that revision.
    NextRound(Revision),
    /// Accepts the offer to go on under Vanishing rules.
    Tiebreak,
    /// Starts again after a champion.
    NewTournament,
    /// Sets the game aside, and starts another. One under way with the same players and rules is resumed.
    Start(Setup),
    /// Sets the game aside, and resumes this one.
    Resume(Id),
    /// Gives the seat that has not moved yet to the medium computer.
    PlayComputer,
    /// Ends a game that is under way. It can be brought back.
    EndGame(Id),
    /// Undoes the [`Removal`](crate::record::Removal) with this id.
    BringBack(Id),
    /// Gives a person a new name. They keep their results.
    Rename(Person, String),
    /// Sets the game aside, and starts one with whoever has this name in this person's seat.
    SeatSomeoneElse(Person, String),
    /// Turns a person's helper on or off.
    SetHelper(Person, bool),
    /// Replaces the settings.
    Configure(Settings),
}

/// An [`Action`] that is applied only if it is part of plain play on this device, and that reports
/// whether it was. A page's first load can so do without the code for names, removals and friends.
pub struct IfBasic<'a>(pub &'a Action);

impl Change for IfBasic<'_> {
    type Output = bool;
    type Error = ChangeError;

    fn apply(self, tx: &mut Transaction) -> Result<bool, ChangeError> {
        let game = tx.data().game.clone();
        let at = |revision| require(revision == game.revision);
        match *self.0 {
            Action::Configure(settings) => tx.put(ONLY, settings),
            _ if game.mode.is_friend() => return Ok(false),
            Action::Play(square) => match game.mover() {
                Some(Controller::Here) | None => board::edit(tx, &|tournament| Ok(tournament.play(square)?))?,
                Some(other) => return Err(ChangeError::NotYourTurn(other)),
            },
            Action::Reply(revision, square) => {
                at(revision).and(require(game.to_reply().is_some()))?;
                board::edit(tx, &|tournament| Ok(tournament.play(square)?))?;
            }
            Action::Undo => board::undo(tx)?,
            Action::Resign(seat) => {
                require(game.mode.controller(seat) == Controller::Here)?;
                board::edit(tx, &|tournament| Ok(tournament.round.resign(seat)?))?;
            }
            Action::NextRound(revision) => {
                at(revision)?;
                board::edit(tx, &|tournament| tournament.next_round().map_err(|_| ChangeError::NotNow))?;
            }
            Action::Tiebreak => {
                require(game.offers_tiebreak())?;
                board::edit(tx, &|tournament| tournament.break_tie().map_err(|_| ChangeError::NotNow))?;
            }
            Action::NewTournament => start::again(tx)?,
            Action::PlayComputer => start::seat_computer(tx)?,
            Action::Start(ref setup) => return start::as_seated(tx, setup),
            _ => return Ok(false),
        }
        Ok(true)
    }
}

impl Change for Action {
    type Output = ();
    type Error = ChangeError;

    fn apply(self, tx: &mut Transaction) -> Result<(), ChangeError> {
        if IfBasic(&self).apply(tx)? {
            return Ok(());
        }
        let game = tx.data().game.clone();
        match self {
            Self::Start(setup) => start::start(tx, &setup),
            Self::Resume(id) => start::resume(tx, id),
            Self::EndGame(id) => removing::end_game(tx, id),
            Self::BringBack(id) => removing::bring_back(tx, id),
            Self::TakeBackResignation(revision) if revision == game.revision => {
                board::take_back_resignation(tx)
            }
            Self::Rename(person, text) => naming::rename_as_typed(tx, person, &text),
            Self::SeatSomeoneElse(person, text) => start::seat_someone_else(tx, person, text),
            Self::SetHelper(person, has_helper) => {
                let person = tx.data().record.people().resolve(person);
                naming::edit_profile(tx, person, |profile| Profile { has_helper, ..profile });
                Ok(())
            }
            // What is left of play is in a friend's game, and goes into its log.
            Self::Play(square) => friend::act(tx, &|remote| remote.play(square)),
            Self::Resign(seat) if game.mode.controller(seat) == Controller::Here => {
                friend::act(tx, &RemoteGame::resign)
            }
            Self::NextRound(revision) if revision == game.revision && !game.tournament.is_won() => {
                friend::act(tx, &RemoteGame::go_on)
            }
            Self::NewTournament if game.tournament.is_won() => friend::act(tx, &RemoteGame::go_on),
            _ => Err(ChangeError::NotNow),
        }
    }
}
