//! Everything that players would miss, as one value.

mod amend;
mod change;
mod cup;
mod edit;
mod friend;
mod merge;
mod namesakes;
mod naming;
mod plan;
mod puzzle;
mod record;
mod settings;

use std::rc::Rc;

pub use amend::JoinError;
pub use change::{Change, ChangeError};
pub use cup::EntrantsError;
pub use edit::Regret;
pub(crate) use edit::{Edit, Offer, Part};
pub(crate) use friend::Shared;
pub use merge::Preview;
pub use namesakes::Namesake;
pub use plan::Plan;
pub use settings::{Language, Settings};

use crate::{
    id::Id,
    people::{Card, Directory, DisplayName, Name, Person, Player, Record, Standings},
    platform::Platform,
    rules::{BySeat, Seat},
    tournament::{Controller, Level, Phase, Revision, Sitter, Table, Tournament},
};

/// The tournament, the people, the record and the settings.
///
/// A clone shares the record, so it is cheap to make and to compare. A
/// game changes only through a [`Session`](crate::save::Session).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(crate) table: Table,
    pub(crate) directory: Rc<Directory>,
    pub(crate) record: Rc<Record>,
    pub(crate) settings: Settings,
    /// The days whose puzzle was solved, in order.
    pub(crate) solved: Rc<Vec<u32>>,
    pub(crate) regret: Option<Regret>,
    /// Derived from the rest by [`Game::recount`].
    standings: Rc<Standings>,
}

impl Game {
    /// A first visit: Player 1 and Player 2, and the bee to open.
    pub(crate) fn new(platform: &dyn Platform) -> Self {
        let people = BySeat::new(|_| Person(Id::new(platform)));
        let mut directory = Directory::default();
        for seat in Seat::ALL {
            directory.absorb(people[seat], Card::new(Name::numbered(seat as u32 + 1)));
        }
        Self {
            table: Table::new(people, Id::new(platform)),
            directory: Rc::new(directory),
            record: Rc::default(),
            settings: Settings::default(),
            solved: Rc::default(),
            regret: None,
            standings: Rc::default(),
        }
    }

    /// Forgets the two whom [`Game::new`] made up, once others have their seats. Format 1's
    /// people are known by name, and would be taken for them.
    pub(crate) fn forget_stand_ins(&mut self, stand_ins: BySeat<Person>) {
        for person in stand_ins.0 {
            if !self.table.people.0.contains(&person) {
                self.directory_mut().cards.remove(&person);
            }
        }
    }

    /// The tournament at the table.
    pub fn tournament(&self) -> &Tournament {
        &self.table.tournament
    }

    /// The present state of the board, for timers and computer moves to carry.
    pub fn revision(&self) -> Revision {
        self.table.moment
    }

    /// The settings.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// Who moves for a seat.
    pub fn controller(&self, seat: Seat) -> Controller {
        match self.table.sitters[seat] {
            Sitter::Here => Controller::Here,
            Sitter::Computer(strength) => Controller::Computer(strength),
            Sitter::Friend(_) => Controller::Friend,
        }
    }

    /// The person who plays in a seat, or `None` for a computer.
    pub fn occupant(&self, seat: Seat) -> Option<Person> {
        self.directory.resolve(self.table.players()[seat]).person()
    }

    /// The person of this device who has a seat, or waits while a computer or a friend has it.
    pub fn person_at(&self, seat: Seat) -> Person {
        self.directory.head(self.table.people[seat])
    }

    /// What to call whoever plays in a seat.
    pub fn called(&self, seat: Seat) -> DisplayName {
        self.directory.called(self.table.players()[seat])
    }

    /// What to call a person.
    pub fn name_of(&self, person: Person) -> DisplayName {
        self.directory.called(Player::Person(person))
    }

    /// The computer that is to move now.
    pub fn to_reply(&self) -> Option<Level> {
        let Phase::Playing(seat) = self.tournament().phase() else { return None };
        let Sitter::Computer(strength) = self.table.sitters[seat] else { return None };
        Some(strength)
    }

    /// Whether [`Change::Start`] would end a tournament or a cup that has no winner yet.
    pub fn is_under_way(&self) -> bool {
        self.table.is_under_way()
    }

    /// Whether a person has moved in a round that is not over.
    pub fn is_mid_round(&self) -> bool {
        self.table.is_mid_round()
    }

    /// Whether a person has a move to take back. With a friend, that takes their consent.
    pub fn can_undo(&self) -> bool {
        self.is_mid_round()
    }

    /// Whether [`Change::Tiebreak`] is on offer.
    pub fn offers_tiebreak(&self) -> bool {
        self.tournament().is_deadlocked() && !self.is_mid_round()
    }

    /// What [`Change::BringBack`] would undo.
    pub fn regret(&self) -> Option<Regret> {
        self.regret
    }

    pub(crate) fn directory_mut(&mut self) -> &mut Directory {
        Rc::make_mut(&mut self.directory)
    }

    pub(crate) fn record_mut(&mut self) -> &mut Record {
        Rc::make_mut(&mut self.record)
    }

    /// To be called after a change to the record, to who is who, or to who is seated.
    pub(crate) fn recount(&mut self, platform: &dyn Platform) {
        self.directory_mut().regroup(platform);
        self.standings = Rc::new(Standings::count(&self.record, &self.directory, self.table.players()));
    }
}
