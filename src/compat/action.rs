use std::{error::Error, fmt};

use crate::{
    BySeat, Change, Controller, Denial, Game, Host, Illegal, Level, Moment, NameError, Opponent, Plan, Seat,
    Session, Settings, Setup, Square,
    game::{Edit, Part},
};

/// Something that a player, a timer or the computer does. See [`Change`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// A person plays a square.
    Play(Square),
    /// The computer plays the square that it chose at that moment.
    Reply(Moment, Square),
    /// Takes back a person's last move, and any reply to it.
    Undo,
    /// The person in this seat gives the round to the other.
    Resign(Seat),
    /// Clears away the round that was over at that moment.
    NextRound(Moment),
    /// Accepts the offer to go on under Vanishing rules.
    Tiebreak,
    /// Starts again, after a champion.
    NewTournament,
    /// Sets up this tournament if nothing has been played yet, or else the next.
    Choose(Setup),
    /// Between rounds, ends the match and seats the next players.
    EndGame {
        /// Who plays next. The sunflower's name is ignored if a computer does.
        names: BySeat<String>,
        /// The computer for the sunflower seat.
        computer: Option<Level>,
    },
    /// Gives the person in a seat a new name. They keep their wins.
    Rename(Seat, String),
    /// Replaces the settings.
    Configure(Settings),
    /// Forgets every finished tournament, and everyone not at the table.
    ClearRecord,
}

/// Why an action changed nothing. See [`Denial`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The rules forbid the move.
    Illegal(Illegal),
    /// It is the computer's turn.
    ComputersTurn,
    /// The name for this seat cannot be used.
    Name(Seat, NameError),
    /// The action does not fit the phase, or its moment has passed.
    NotNow,
}

impl Session {
    /// [`Session::apply`], for an [`Action`].
    ///
    /// # Errors
    /// If the action is refused. It has then changed nothing.
    pub fn act(&mut self, action: Action) -> Result<(), Refusal> {
        let verdict = match action {
            Action::Play(square) => self.apply(Change::Play(square)),
            Action::Reply(moment, square) => self.apply(Change::Reply(moment, square)),
            Action::Undo => self.apply(Change::Undo),
            Action::Resign(seat) => self.apply(Change::Resign(seat)),
            Action::NextRound(moment) => self.apply(Change::NextRound(moment)),
            Action::Tiebreak => self.apply(Change::Tiebreak),
            Action::NewTournament => self.apply(Change::NewTournament),
            Action::Configure(settings) => self.apply(Change::Configure(settings)),
            Action::Choose(setup) => self.edit(|game, host| choose(game, setup, host)),
            Action::EndGame { names, computer } => {
                self.edit(|game, host| end_game(game, names, computer, host))
            }
            Action::Rename(seat, text) => self.edit(|game, host| {
                game.apply(Change::Rename(game.occupant(seat).ok_or(Denial::NotNow)?, text), host)
            }),
            Action::ClearRecord => {
                self.clear_record();
                Ok(())
            }
        };
        verdict.map_err(|denial| match denial {
            Denial::Illegal(illegal) => Refusal::Illegal(illegal),
            Denial::NotYourTurn(Controller::Computer(_)) => Refusal::ComputersTurn,
            Denial::Name(seat, error) => Refusal::Name(seat, error),
            _ => Refusal::NotNow,
        })
    }
}

fn plan(game: &Game, Setup { rules, computer }: Setup) -> Plan {
    let opponent = computer.map_or(Opponent::Human, |level| Opponent::Computer(level.into()));
    Plan { rules, opponent, side: Seat::Bee, ..game.plan() }
}

fn choose(game: &mut Game, setup: Setup, host: &dyn Host) -> Result<Edit, Denial> {
    let differs = setup != game.setup();
    if differs && game.table.is_untouched() {
        return game.start(&plan(game, setup), host);
    }
    game.table.next = differs.then_some((setup.rules, setup.computer.map(Into::into)));
    Ok(Edit::of(vec![Part::Table]))
}

fn end_game(
    game: &mut Game,
    names: BySeat<String>,
    computer: Option<Level>,
    host: &dyn Host,
) -> Result<Edit, Denial> {
    if game.is_mid_round() {
        return Err(Denial::NotNow);
    }
    let plan = plan(game, Setup { computer, ..game.next_setup() });
    game.start(&Plan { names: BySeat(names.0.map(Some)), ..plan }, host)
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Illegal(illegal) => illegal.fmt(f),
            Self::ComputersTurn => f.write_str("it is the computer's turn"),
            Self::Name(_, error) => error.fmt(f),
            Self::NotNow => Denial::NotNow.fmt(f),
        }
    }
}

impl Error for Refusal {}
