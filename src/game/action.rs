//! The reducer: every way in which a game can change.

use std::rc::Rc;

use super::{Game, Part};
use crate::{
    host::Host,
    name::NameError,
    rules::{BySeat, Illegal, Seat, Square},
    setup::{Level, Settings, Setup},
    table::Moment,
};

/// Something that a player, a timer or the computer does.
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

/// Why an action changed nothing.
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

pub(super) fn require(condition: bool) -> Result<(), Refusal> {
    condition.then_some(()).ok_or(Refusal::NotNow)
}

impl Game {
    /// Applies an action, and lists what changed in the order to save it.
    pub(crate) fn apply(&mut self, action: Action, host: &dyn Host) -> Result<Vec<Part>, Refusal> {
        match action {
            Action::Play(_) if self.computer_to_move().is_some() => return Err(Refusal::ComputersTurn),
            Action::Play(square) => self.table.tournament.round.play(square).map_err(Refusal::Illegal)?,
            Action::Reply(moment, square) => {
                require(moment == self.moment() && self.computer_to_move().is_some())?;
                self.table.tournament.round.play(square).map_err(Refusal::Illegal)?;
            }
            Action::Undo => {
                let plies = self.table.undo_point().ok_or(Refusal::NotNow)?;
                self.table.tournament.round = self.tournament().round().rewound(plies);
            }
            Action::Resign(seat) => {
                require(self.computer_at(seat).is_none())?;
                self.table.tournament.round.resign(seat).map_err(Refusal::Illegal)?;
            }
            Action::NextRound(moment) => {
                require(moment == self.moment())?;
                self.table.tournament.next_round().ok_or(Refusal::NotNow)?;
            }
            Action::Tiebreak => {
                require(self.offers_tiebreak())?;
                self.table.tournament.break_tie();
            }
            Action::NewTournament => {
                require(self.tournament().is_won())?;
                self.start_over(host);
            }
            Action::Choose(setup) => return Ok(self.choose(setup, host)),
            Action::EndGame { names, computer } => self.end_game(&names, computer, host)?,
            Action::Rename(seat, text) => return self.rename(seat, &text, host),
            Action::Configure(settings) => {
                self.settings = settings;
                return Ok(vec![Part::Settings]);
            }
            Action::ClearRecord => return Ok(self.clear_record()),
        }
        self.table.touch(host);
        // The table goes first: a result can be rebuilt from it, but not the reverse.
        Ok([Part::Table].into_iter().chain(self.file_result()).collect())
    }

    pub(crate) fn start_over(&mut self, host: &dyn Host) {
        self.table.start_over(host);
        self.recount();
    }

    fn choose(&mut self, setup: Setup, host: &dyn Host) -> Vec<Part> {
        self.table.next = setup;
        if self.table.is_untouched() && setup != self.setup() {
            self.start_over(host);
        }
        vec![Part::Table]
    }

    fn clear_record(&mut self) -> Vec<Part> {
        let mut changed: Vec<Part> = self.record.iter().map(|finished| Part::Result(finished.id)).collect();
        let absent: Vec<_> = self.players.ids().filter(|id| !self.table.people.0.contains(id)).collect();
        for id in absent {
            self.players_mut().forget(id);
            changed.push(Part::Name(id));
        }
        self.record = Rc::default();
        self.table.won_at = None;
        self.recount();
        changed.push(Part::Table);
        changed
    }
}
