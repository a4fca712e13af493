use super::{ChangeError, Setup, board, friend, naming, removing, require, start};
use crate::{
    games::{Controller, Revision},
    id::Id,
    people::{Person, Profile},
    remote::RemoteGame,
    rules::{Seat, Square},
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

impl Change for Action {
    type Output = ();
    type Error = ChangeError;

    fn apply(self, tx: &mut Transaction) -> Result<(), ChangeError> {
        let game = tx.data().game.clone();
        match self {
            Self::Play(square) if game.mode.is_friend() => friend::act(tx, &|remote| remote.play(square)),
            Self::Resign(seat) if game.mode.is_friend() => {
                require(game.mode.controller(seat) == Controller::Here)?;
                friend::act(tx, &RemoteGame::resign)
            }
            Self::NextRound(revision) if game.mode.is_friend() => {
                require(revision == game.revision && !game.tournament.is_won())?;
                friend::act(tx, &RemoteGame::go_on)
            }
            Self::Play(square) => match game.mover() {
                Some(Controller::Here) | None => board::edit(tx, |tournament| Ok(tournament.play(square)?)),
                Some(other) => Err(ChangeError::NotYourTurn(other)),
            },
            Self::Reply(revision, square) => {
                require(revision == game.revision && game.to_reply().is_some())?;
                board::edit(tx, |tournament| Ok(tournament.play(square)?))
            }
            Self::Undo => board::undo(tx),
            Self::Resign(seat) => {
                require(game.mode.controller(seat) == Controller::Here)?;
                board::edit(tx, |tournament| Ok(tournament.round.resign(seat)?))
            }
            Self::TakeBackResignation(revision) => {
                require(revision == game.revision)?;
                board::take_back_resignation(tx)
            }
            Self::NextRound(revision) => {
                require(revision == game.revision)?;
                board::edit(tx, |tournament| tournament.next_round().ok_or(ChangeError::NotNow))
            }
            Self::Tiebreak => {
                require(game.offers_tiebreak() && !game.mode.is_friend())?;
                board::edit(tx, |tournament| tournament.break_tie().ok_or(ChangeError::NotNow))
            }
            Self::NewTournament => start::again(tx),
            Self::Start(setup) => start::start(tx, &setup),
            Self::Resume(id) => start::resume(tx, id),
            Self::PlayComputer => start::seat_computer(tx),
            Self::EndGame(id) => removing::end_game(tx, id),
            Self::BringBack(id) => removing::bring_back(tx, id),
            Self::Rename(person, text) => naming::rename_as_typed(tx, person, &text),
            Self::SeatSomeoneElse(person, text) => start::seat_someone_else(tx, person, text),
            Self::SetHelper(person, has_helper) => {
                let person = tx.data().record.people().resolve(person);
                naming::edit_profile(tx, person, |profile| Profile { has_helper, ..profile });
                Ok(())
            }
            Self::Configure(settings) => {
                tx.put(ONLY, settings);
                Ok(())
            }
        }
    }
}
