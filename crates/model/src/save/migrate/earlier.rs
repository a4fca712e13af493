//! What an earlier format held, whichever it was.

use std::collections::BTreeMap;

use rules::{BySeat, Rules, Seat};
use serde::Deserialize;

use super::event::OldEvent;
use crate::{
    facts::{STAMP_LIMIT, Stamp, StoredGame},
    games::{Game, Mode},
    id::Id,
    people::{Name, Person, Player},
    record::{Removed, Trophy},
    settings::Settings,
    tournament::{Moves, ROUNDS_TO_WIN, Tournament},
};

/// A value, and the old keys that can be removed once it is saved as facts.
pub struct WithKeys<T> {
    pub value: T,
    pub keys: Vec<String>,
}

impl<T> From<T> for WithKeys<T> {
    fn from(value: T) -> Self {
        Self { value, keys: Vec::new() }
    }
}

#[derive(Default)]
pub struct Earlier {
    /// The game or the event on the board.
    pub board: Option<Id>,
    /// Who sat here last, and the seat of the one who last played alone.
    pub seats: Option<(BySeat<Person>, Seat)>,
    pub profiles: BTreeMap<Person, WithKeys<OldProfile>>,
    pub results: Vec<WithKeys<OldResult>>,
    pub trophies: Vec<WithKeys<Trophy>>,
    pub games: Vec<WithKeys<OldGame>>,
    pub events: Vec<WithKeys<OldEvent>>,
    pub removals: Vec<WithKeys<OldRemoval>>,
    pub settings: Option<Settings>,
    pub solved: Vec<u32>,
    pub last_entrants: Option<Vec<Person>>,
    /// The keys that go last of all.
    pub other_keys: Vec<String>,
}

#[derive(Clone, Deserialize)]
pub struct OldProfile {
    pub id: Person,
    pub name: Name,
    pub named_at: u64,
    pub merged_into: Option<Person>,
    pub is_friend: bool,
    pub has_helper: bool,
    /// How often their results were erased. A backup from before then may know this id as someone else.
    pub clears: u32,
}

#[derive(Clone, PartialEq, Deserialize)]
pub struct OldResult {
    pub id: Id,
    /// The game that it finished, or in an event the pairing.
    pub game: Option<Id>,
    pub at: u64,
    /// What to sort it by in place of `at`, if the clock had been set back.
    pub order: Option<u64>,
    pub rules: Rules,
    pub players: BySeat<Player>,
    pub score: BySeat<u8>,
    /// It has its pairing's id for its own.
    #[serde(default)]
    pub is_entered: bool,
    #[serde(skip)]
    pub moves: Option<Moves>,
}

/// A game that is no event. A champion's revision is the id of its result.
pub struct OldGame {
    pub game: Game,
    pub stamp: Stamp,
}

#[derive(Deserialize)]
pub struct OldRemoval {
    pub id: Id,
    pub at: u64,
    pub of: Removed,
    pub ids: Vec<Id>,
}

/// Earlier formats ordered things by their times, which could be anything.
pub fn stamp_of(time: u64) -> Stamp {
    time.min(STAMP_LIMIT / 2)
}

impl OldProfile {
    pub fn new(id: Person, name: Name, is_friend: bool) -> Self {
        Self { id, name, named_at: 0, merged_into: None, is_friend, has_helper: false, clears: 0 }
    }
}

impl OldResult {
    /// The result of a board that has a champion.
    pub fn of(id: Id, game: Id, players: BySeat<Player>, board: &Tournament, at: u64) -> Self {
        let (rules, score, moves) = (board.rules(), board.score(), Some(Moves::of(board)));
        Self { id, game: Some(game), at, order: None, rules, players, score, is_entered: false, moves }
    }

    pub fn stamp(&self) -> Stamp {
        stamp_of(self.order.unwrap_or(self.at))
    }

    pub fn impossible_field(&self) -> Option<&'static str> {
        let (BySeat([bee, sunflower]), BySeat([one, other])) = (self.score, self.players);
        if bee == sunflower || bee.max(sunflower) > ROUNDS_TO_WIN {
            return Some("score");
        }
        if one == other || one.person().or(other.person()).is_none() {
            return Some("players");
        }
        None
    }

    pub fn convert(self) -> StoredGame {
        let Self { id, at, rules, players, is_entered, moves, .. } = self;
        let origin = if is_entered { Some(id) } else { self.game };
        let unplayed = StoredGame::new(id, players, &Tournament::new(rules, Seat::Bee), at);
        StoredGame { score: Some(self.score), moves, origin, is_entered, ..unplayed }
    }
}

impl OldGame {
    /// Two devices may have played on differently under one id, so each state of the board gets its own.
    pub fn new_id(&self) -> Id {
        match self.game.mode {
            Mode::Friend(_) | Mode::Event(_) => self.game.id,
            Mode::Together(_) | Mode::Computer { .. } if self.game.tournament.is_won() => {
                self.game.revision.0
            }
            // Stirred first, or all games whose revision is their id would get one id.
            Mode::Together(_) | Mode::Computer { .. } => self.game.id.with(0).with(self.game.revision.seed()),
        }
    }
}

impl Earlier {
    /// Takes note of a champion on a board. If the result `is_owed`, the page may have died before filing it.
    pub fn add_champion(&mut self, result: OldResult, is_owed: bool) {
        match self.results.iter_mut().find(|known| known.value.id == result.id) {
            Some(WithKeys { value: known, .. }) if known.moves.is_none() && known.score == result.score => {
                known.moves = result.moves;
            }
            None if is_owed => self.results.push(result.into()),
            _ => {}
        }
    }

    /// Gives a new id to everyone whose results were erased, so that an older backup cannot take them for
    /// whoever had the id before.
    pub fn part_from_erased_pasts(&mut self) {
        let erased = self.profiles.values().filter(|profile| profile.value.clears > 0);
        let clears = BTreeMap::from_iter(erased.map(|profile| (profile.value.id, profile.value.clears)));
        let new = |old: Person| clears.get(&old).map_or(old, |&count| Person(old.0.with(count.into())));

        for (_, mut profile) in std::mem::take(&mut self.profiles) {
            // The count is needed again if the page dies.
            if profile.value.clears > 0 {
                self.other_keys.append(&mut profile.keys);
            }
            profile.value.id = new(profile.value.id);
            profile.value.merged_into = profile.value.merged_into.map(new);
            self.profiles.insert(profile.value.id, profile);
        }
        for result in &mut self.results {
            result.value.players = result.value.players.map(|player| player.map(new));
        }
        for trophy in &mut self.trophies {
            trophy.value.winner = new(trophy.value.winner);
        }
        for game in &mut self.games {
            match &mut game.value.game.mode {
                Mode::Together(people) => *people = people.map(new),
                Mode::Computer { person, .. } => *person = new(*person),
                Mode::Friend(friend) => friend.people = friend.people.map(new),
                Mode::Event(_) => {}
            }
        }
        for event in &mut self.events {
            event.value.event.replace_people(&new);
        }
        self.seats = self.seats.map(|(people, side)| (people.map(new), side));
        for person in self.last_entrants.iter_mut().flatten() {
            *person = new(*person);
        }
    }
}
