//! Everything that players would miss, as one value.

mod action;
mod seating;

use std::rc::Rc;

pub use action::{Action, Refusal};

use crate::{
    host::{Host, Id},
    name::Name,
    players::{Player, Players},
    record::{Finished, Record, Standing},
    rules::{BySeat, Seat},
    setup::{Level, Settings, Setup},
    table::{Moment, Table},
    tournament::{Phase, Tournament},
};

/// The tournament, the players, the record and the settings.
///
/// A clone shares the record, so it is cheap to make and to compare. A
/// game changes only through a [`Session`](crate::Session).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(crate) table: Table,
    pub(crate) players: Rc<Players>,
    pub(crate) record: Rc<Record>,
    pub(crate) settings: Settings,
    /// Derived from the rest by [`Game::recount`], so that a move need not.
    standing: Standing,
}

/// A piece of a game that changes, and is saved, on its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Table,
    Settings,
    Result(Id),
    Name(Id),
}

impl Game {
    /// A first visit: Player 1 and Player 2, and the bee to open.
    pub(crate) fn new(host: &dyn Host) -> Self {
        let people = BySeat::new(|_| Id::new(host));
        let mut players = Players::default();
        for seat in Seat::ALL {
            players.set(people[seat], Name::numbered(seat as usize + 1), host);
        }
        Self {
            table: Table::new(people, Setup::default(), Seat::Bee, host),
            players: Rc::new(players),
            record: Rc::default(),
            settings: Settings::default(),
            standing: Standing::default(),
        }
    }

    /// The tournament at the table.
    pub fn tournament(&self) -> &Tournament {
        &self.table.tournament
    }

    /// The present state of the board, for timers and computer moves to carry.
    pub fn moment(&self) -> Moment {
        self.table.moment
    }

    /// The name of whoever has a seat.
    pub fn name(&self, seat: Seat) -> &str {
        self.players.name(self.table.players()[seat])
    }

    /// The name of the person who has a seat, or who waits while a computer has it.
    pub fn person(&self, seat: Seat) -> &str {
        self.players.name(Player::Person(self.table.people[seat]))
    }

    /// The level of the computer in a seat, or `None` for a person.
    pub fn computer_at(&self, seat: Seat) -> Option<Level> {
        self.table.computer_at(seat)
    }

    /// The level of the computer that is to move now.
    pub fn computer_to_move(&self) -> Option<Level> {
        match self.tournament().phase() {
            Phase::Playing(seat) => self.computer_at(seat),
            _ => None,
        }
    }

    /// How this tournament was set up.
    pub fn setup(&self) -> Setup {
        self.table.setup()
    }

    /// How the next tournament will be set up.
    pub fn next_setup(&self) -> Setup {
        self.table.next
    }

    /// The settings.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// The tournaments that the two at the table have won.
    pub fn standing(&self) -> Standing {
        self.standing
    }

    /// Every finished tournament, the newest first.
    pub fn results(&self) -> Vec<&Finished> {
        self.record.newest_first()
    }

    /// The current name of whoever had a seat in a finished tournament.
    pub fn name_in(&self, finished: &Finished, seat: Seat) -> &str {
        self.players.name(finished.players[seat])
    }

    /// Whether a person has a move to take back. If not, the game is between
    /// rounds, and [`Action::EndGame`] is allowed.
    pub fn can_undo(&self) -> bool {
        !self.table.is_between_rounds()
    }

    /// Whether [`Action::Tiebreak`] is on offer.
    pub fn offers_tiebreak(&self) -> bool {
        self.tournament().is_deadlocked() && self.table.is_between_rounds()
    }

    pub(crate) fn has(&self, part: Part) -> bool {
        match part {
            Part::Table | Part::Settings => true,
            Part::Result(id) => self.record.get(id).is_some(),
            Part::Name(id) => self.players.knows(id),
        }
    }

    pub(crate) fn players_mut(&mut self) -> &mut Players {
        Rc::make_mut(&mut self.players)
    }

    pub(crate) fn record_mut(&mut self) -> &mut Record {
        Rc::make_mut(&mut self.record)
    }

    /// To be called after a change to the record or to who is who.
    pub(crate) fn recount(&mut self) {
        self.standing = self.record.standing(self.table.players(), &self.players);
    }

    /// Enters the table's result in the record, unless it is already there.
    pub(crate) fn file_result(&mut self) -> Option<Part> {
        let result = self.table.result().filter(|result| self.record.get(result.id) != Some(result))?;
        self.record_mut().insert(result);
        self.recount();
        Some(Part::Result(result.id))
    }

    /// Whether a table shows as unfinished a tournament that the record holds:
    /// one that was won in another tab or on another device.
    pub(crate) fn has_outlived(&self, table: &Table) -> bool {
        self.record.get(table.id).is_some() && !table.tournament.is_won()
    }
}
