//! The reducer: what can happen at the table.

use std::{error::Error, fmt};

use super::{Edit, Game, Offer, Part, Plan, Regret, Settings};
use crate::{
    people::{NameError, Person},
    platform::Platform,
    rules::{Illegal, Seat, Square},
    tournament::{Controller, Phase, Revision},
};

/// Something that a player, a timer or the computer does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// A person at this screen plays a square.
    Play(Square),
    /// The computer plays the square that it chose at that moment.
    Reply(Revision, Square),
    /// Takes back a person's last move, and any reply to it.
    Undo,
    /// The person in this seat gives the round to the other.
    Resign(Seat),
    /// Clears away the round that was over at that moment.
    NextRound(Revision),
    /// Accepts the offer to go on under Vanishing rules.
    Tiebreak,
    /// Starts again after a champion. In a cup, seats the next pair.
    NewTournament,
    /// Starts a tournament now, ending any that is under way.
    Start(Plan),
    /// Gives a person a new name. They keep their wins.
    Rename(Person, String),
    /// Gives a person's seat to whoever has this name, or to someone new.
    SeatSomeoneElse(Person, String),
    /// Replaces the settings.
    Configure(Settings),
    /// Undoes [`Game::regret`].
    BringBack,
}

/// Why a change did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChangeError {
    /// The rules forbid the move.
    Illegal(Illegal),
    /// It is for this controller to move.
    NotYourTurn(Controller),
    /// The name for this seat cannot be used. Someone with no seat counts as the bee.
    Name(Seat, NameError),
    /// The plan changes nothing, and a round restarts only after its result.
    RoundUnderWay,
    /// The tournament has reached [`MOVE_LIMIT`](crate::tournament::MOVE_LIMIT) or [`ROUND_LIMIT`](crate::tournament::ROUND_LIMIT).
    TooLong,
    /// The change does not fit the phase, or its moment has passed.
    NotNow,
}

pub(super) fn require(condition: bool) -> Result<(), ChangeError> {
    condition.then_some(()).ok_or(ChangeError::NotNow)
}

impl Game {
    /// Applies a change. After a denial the game is to be thrown away.
    pub(crate) fn apply(&mut self, change: Change, platform: &dyn Platform) -> Result<Edit, ChangeError> {
        let offer = match change {
            Change::Play(square) => self.play(square)?,
            Change::Reply(moment, square) => self.reply(moment, square)?,
            Change::Undo => self.undo()?,
            Change::Resign(seat) => self.resign(seat)?,
            Change::NextRound(moment) => {
                require(moment == self.revision() && !self.table.is_watched())?;
                self.table.tournament.next_round().ok_or(ChangeError::NotNow)?;
                Offer::Keep
            }
            Change::Tiebreak => {
                require(self.offers_tiebreak() && !self.has_friend())?;
                self.table.tournament.break_tie();
                Offer::Keep
            }
            Change::NewTournament => return self.new_tournament(platform),
            Change::Start(plan) => return self.start(&plan, platform),
            Change::Rename(person, text) => return self.rename(person, &text, platform),
            Change::SeatSomeoneElse(person, text) => return self.seat_someone_else(person, &text, platform),
            Change::Configure(settings) => {
                self.settings = settings;
                return Ok(Edit::of(vec![Part::Settings]));
            }
            // Only the session knows what was there before.
            Change::BringBack => return Err(ChangeError::NotNow),
        };
        if !self.tournament().is_within_limits() {
            return Err(ChangeError::TooLong);
        }
        self.table.touch(platform);
        self.advance_cup();
        // The table goes first: a result can be rebuilt from it, but not the reverse.
        let mut parts = vec![Part::Table];
        parts.extend(self.file_winnings(platform));
        Ok(Edit { parts, offer })
    }

    fn play(&mut self, square: Square) -> Result<Offer, ChangeError> {
        if let Phase::Playing(seat) = self.tournament().phase()
            && self.controller(seat) != Controller::Here
        {
            return Err(ChangeError::NotYourTurn(self.controller(seat)));
        }
        self.table.tournament.round.play(square).map_err(ChangeError::Illegal)?;
        Ok(Offer::End)
    }

    fn reply(&mut self, moment: Revision, square: Square) -> Result<Offer, ChangeError> {
        require(moment == self.revision() && self.to_reply().is_some())?;
        self.table.tournament.round.play(square).map_err(ChangeError::Illegal)?;
        // Going back to before a winning move would let it win a second time.
        Ok(if self.tournament().is_won() { Offer::End } else { Offer::Keep })
    }

    fn undo(&mut self) -> Result<Offer, ChangeError> {
        require(!self.has_friend())?;
        let plies = self.table.undo_point().ok_or(ChangeError::NotNow)?;
        self.table.tournament.round = self.tournament().round().rewound(plies);
        Ok(Offer::End)
    }

    fn resign(&mut self, seat: Seat) -> Result<Offer, ChangeError> {
        require(self.controller(seat) == Controller::Here)?;
        self.table.tournament.round.resign(seat).map_err(ChangeError::Illegal)?;
        // A friend has seen it, so it stands.
        Ok(if self.has_friend() { Offer::End } else { Offer::Make(Regret::Resignation) })
    }
}

impl fmt::Display for ChangeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Illegal(illegal) => illegal.fmt(f),
            Self::Name(_, error) => error.fmt(f),
            Self::NotYourTurn(_) => f.write_str("it is the opponent's turn"),
            Self::RoundUnderWay => f.write_str("a round restarts only after its result"),
            Self::TooLong => f.write_str("the tournament is as long as one can be"),
            Self::NotNow => f.write_str("that cannot be done now"),
        }
    }
}

impl Error for ChangeError {}
