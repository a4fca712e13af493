use rules::{Seat, Square};

use super::{
    ChangeError, ClockId, Setup,
    board::{self, By},
    clock, friend, naming, noting, removing, require, start,
};
use crate::{
    facts::Statement,
    games::{Controller, Mode, Revision},
    id::Id,
    people::Person,
    remote::RemoteGame,
    save::{Change, Transaction},
    settings::Settings,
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
    /// A person who plays the computer has asked for a hint.
    NoteHint,
    /// The person in this seat gives the round to the other.
    Resign(Seat),
    /// A seat's clock has run down to so many milliseconds. With none left, the mover loses the round.
    RunDown(ClockId, u32),
    /// Plays the round that was just resigned on, and takes back any win that it gave.
    TakeBackResignation(Revision),
    /// Clears away the round that was over at that revision.
    NextRound(Revision),
    /// Accepts the offer to go on under Vanishing rules.
    Tiebreak,
    /// Starts again after a champion.
    NewTournament,
    /// Sets the game aside, and starts another. One under way with the same players and terms is resumed.
    Start(Setup),
    /// Sets the game aside, and resumes this one, or opens this finished event.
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
        match self {
            Self::Start(setup) => start::start(tx, &setup),
            Self::Resume(id) => start::resume(tx, id),
            Self::EndGame(id) => removing::end_game(tx, id),
            Self::BringBack(id) => removing::bring_back(tx, id),
            Self::Rename(person, text) => naming::rename_as_typed(tx, person, &text),
            Self::SetHelper(person, has_helper) => {
                tx.state(Statement::Helper(tx.data().record.people().resolve(person), has_helper));
                Ok(())
            }
            Self::Configure(settings) => {
                tx.state(Statement::Settings(settings));
                Ok(())
            }
            play => match tx.data().game.mode {
                Mode::Together(_) | Mode::Computer { .. } | Mode::Event(_) => play_here(tx, play),
                Mode::Friend(_) => play_with_friend(tx, &play),
            },
        }
    }
}

fn play_here(tx: &mut Transaction, action: Action) -> Result<(), ChangeError> {
    let game = tx.data().game.clone();
    match action {
        Action::Play(square) => match game.mover() {
            Some(Controller::Here) | None => {
                board::edit(tx, By::Person, &|tournament| Ok(tournament.play(square)?))
            }
            Some(other) => Err(ChangeError::NotYourTurn(other)),
        },
        Action::Reply(revision, square) if revision == game.revision && game.to_reply().is_some() => {
            board::edit(tx, By::Itself, &|tournament| Ok(tournament.play(square)?))
        }
        Action::Undo => {
            let plies = game.undo_point().ok_or(ChangeError::NotNow)?;
            board::edit(tx, By::Person, &|tournament| {
                tournament.round = tournament.round.rewound(plies);
                Ok(())
            })
        }
        Action::Resign(seat) if game.mode.controller(seat) == Controller::Here => {
            board::edit(tx, By::Person, &|tournament| Ok(tournament.round.resign(seat)?))
        }
        Action::RunDown(clock, left) => clock::run_down(tx, clock, left),
        Action::TakeBackResignation(revision)
            if revision == game.revision && game.latest_resignation().is_some() =>
        {
            board::edit(tx, By::Person, &|tournament| Ok(tournament.take_back_resignation()?))
        }
        Action::NextRound(revision) if revision == game.revision => {
            board::edit(tx, By::Itself, &|tournament| Ok(tournament.next_round()?))
        }
        Action::Tiebreak if game.offers_tiebreak() => {
            board::edit(tx, By::Person, &|tournament| Ok(tournament.break_tie()?))
        }
        Action::NoteHint => noting::note_hint(tx),
        Action::NewTournament => start::again(tx),
        Action::PlayComputer => start::seat_computer(tx),
        Action::SeatSomeoneElse(person, text) => start::seat_someone_else(tx, person, &text),
        _ => Err(ChangeError::NotNow),
    }
}

/// These go into the game's log.
fn play_with_friend(tx: &mut Transaction, action: &Action) -> Result<(), ChangeError> {
    let game = tx.data().game.clone();
    match *action {
        Action::Play(square) => friend::act(tx, &|remote| remote.play(square)),
        Action::Resign(seat) if game.mode.controller(seat) == Controller::Here => {
            friend::act(tx, &RemoteGame::resign)
        }
        Action::NextRound(revision) => {
            require(revision == game.revision && !game.tournament.is_won())?;
            friend::act(tx, &RemoteGame::go_on)
        }
        Action::NewTournament if game.tournament.is_won() => friend::act(tx, &RemoteGame::go_on),
        _ => Err(ChangeError::NotNow),
    }
}
