//! What a tab holds in memory.

use std::rc::Rc;

use rules::{BySeat, Rules, Seat};
use serde::{Deserialize, Serialize};

use super::{FORMAT, Puzzles, Settings};
use crate::{
    games::{Controller, Game, Mode},
    id::Id,
    people::{DisplayName, Person},
    platform::Platform,
    record::Record,
    tournament::Tournament,
};

/// Which game is on the board, and who sat at this screen last. All tabs share it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Current {
    pub(super) version: u32,
    pub(super) game: Id,
    /// Whom `New game` offers. One of them waits while a computer or a friend has their seat.
    pub people: BySeat<Person>,
    /// The seat of the one who last played alone at this screen.
    pub side: Seat,
}

impl Current {
    /// As it is once this game is on the board.
    pub(super) fn with(mut self, game: &Game) -> Self {
        let is_here = |seat| game.mode.controller(seat) == Controller::Here;
        let alone = Seat::ALL.into_iter().find(|&seat| is_here(seat) && !is_here(seat.other()));
        if let Mode::Together(people) = game.mode {
            self.people = people;
        } else if let Some((side, person)) =
            alone.and_then(|side| Some((side, game.mode.players()[side].person()?)))
        {
            if self.people[side] != person && (side != self.side || self.people[side.other()] == person) {
                self.people.0.reverse();
            }
            (self.people[side], self.side) = (person, side);
        }
        Self { game: game.id, ..self }
    }
}

/// The game on the board, the record and the settings. The games that are set aside are known only by
/// their ids, so that a hundred cost no more than one.
///
/// A clone shares its parts, so it is cheap. It changes only through a [`Session`](super::Session).
#[derive(Clone, Debug)]
pub struct AppData {
    /// The game on the board.
    pub game: Rc<Game>,
    /// Who sat at this screen last.
    pub current: Current,
    /// The people and their results.
    pub record: Rc<Record>,
    /// The settings.
    pub settings: Settings,
    /// The solved puzzles.
    pub puzzles: Rc<Puzzles>,
    game_ids: Rc<Vec<Id>>,
}

impl AppData {
    /// An empty board between two people who have no names yet.
    pub(super) fn new(platform: &dyn Platform) -> Self {
        let people = BySeat::new(|_| Person(Id::new(platform)));
        let game = Game::new(Mode::Together(people), Tournament::new(Rules::default(), Seat::Bee), platform);
        Self {
            current: Current { version: FORMAT, game: game.id, people, side: Seat::Bee },
            game: Rc::new(game),
            record: Rc::default(),
            settings: Settings::default(),
            puzzles: Rc::default(),
            game_ids: Rc::default(),
        }
    }

    pub(super) fn list_game(&mut self, id: Id, is_stored: bool) {
        if self.game_ids.contains(&id) != is_stored {
            let ids = Rc::make_mut(&mut self.game_ids);
            ids.retain(|&each| each != id);
            ids.extend(is_stored.then_some(id));
        }
    }

    /// Every stored game: on the board, set aside or ended.
    pub fn game_ids(&self) -> &[Id] {
        &self.game_ids
    }

    /// The games that wait to be resumed.
    pub fn set_aside(&self) -> impl Iterator<Item = Id> {
        self.game_ids.iter().copied().filter(|&id| id != self.game.id && !self.record.is_ended(id))
    }

    /// The person who plays in a seat, or `None` for a computer.
    pub fn person(&self, seat: Seat) -> Option<Person> {
        self.game.mode.players()[seat].person().map(|person| self.record.people().resolve(person))
    }

    /// What to call whoever plays in a seat.
    pub fn name(&self, seat: Seat) -> DisplayName {
        self.record.people().player_name(self.game.mode.players()[seat])
    }

    /// What to call the two on the board.
    pub fn names(&self) -> BySeat<DisplayName> {
        BySeat::new(|seat| self.name(seat))
    }

    /// Whether the person in a seat is asked before a move that loses at once.
    pub fn has_helper(&self, seat: Seat) -> bool {
        self.person(seat)
            .and_then(|person| self.record.people().get(person))
            .is_some_and(|profile| profile.has_helper)
    }

    /// The tournaments that whoever plays in a seat has won.
    pub fn wins(&self, seat: Seat) -> u32 {
        self.record.tally(self.game.mode.players()[seat]).won
    }

    /// The people of this device: those who sat here last, then the rest of the record, the latest first.
    pub fn people(&self) -> Vec<Person> {
        let mut people = Vec::from(self.current.people.map(|person| self.record.people().resolve(person)).0);
        people.dedup();
        let earlier =
            Vec::from_iter(self.record.earlier_players().into_iter().filter(|each| !people.contains(each)));
        [people, earlier].concat()
    }
}
