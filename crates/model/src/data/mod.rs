//! What the facts come to: the game on the board, the other games, the events and the record.
//! Nothing here is stored.

mod board;
mod classes;
mod copies;
mod event;
mod people;
mod puzzles;
mod record;
mod removals;
mod skills;

use std::rc::Rc;

pub use classes::{Bearer, Class, Recognition, names_among};
pub use event::EventGame;
pub(crate) use event::{EventFamily, opening_facts};
pub use puzzles::Puzzles;
pub(crate) use removals::{cleared, versions};
use rules::{BySeat, Level, QuickMap, Seat, Strength};
pub use skills::skills;

use self::{copies::Copies, people::Roster, record::Sources};
use crate::{
    facts::{FactGroup, Facts, Here, Restored, Statement, Subject, Topic},
    games::{Game, Mode},
    id::Id,
    people::{DisplayName, Name, Person, Player},
    platform::Platform,
    practice::Practice,
    record::Record,
    settings::Settings,
    skill::RoundNote,
    sorting::CompactSort,
    tournament::Tournament,
};

/// A value, and the facts that it was derived from.
#[derive(Debug, Default)]
struct Derived<T> {
    from: FactGroup,
    value: Rc<T>,
}

impl<T> Derived<T> {
    fn renew(&mut self, facts: &FactGroup, derive: impl FnOnce(&T) -> T) {
        if !Rc::ptr_eq(&self.from, facts) {
            *self = Self { from: facts.clone(), value: Rc::new(derive(&self.value)) };
        }
    }
}

impl<T> Clone for Derived<T> {
    fn clone(&self) -> Self {
        Self { from: self.from.clone(), value: self.value.clone() }
    }
}

/// All that a tab knows. A clone shares its parts, so it is cheap. It changes only through a
/// [`Session`](crate::save::Session).
#[derive(Clone, Debug)]
pub struct AppData {
    /// The game on the board.
    pub game: Rc<Game>,
    /// Who sat at this screen last.
    pub here: Rc<Here>,
    /// The people and their results.
    pub record: Rc<Record>,
    /// The settings.
    pub settings: Settings,
    pub(crate) facts: Facts,
    /// The empty board of a first visit, which is stored with the first act.
    first_visit: Rc<Here>,
    roster: Derived<Roster>,
    copies: Derived<Copies>,
    events: QuickMap<Id, Derived<EventFamily>>,
    sources: Rc<Sources>,
}

impl AppData {
    /// What some facts come to. With none, it is an empty board between two people who are new.
    pub(crate) fn new(facts: Facts, platform: &dyn Platform) -> Self {
        let people = BySeat::new(|_| Person(Id::new(platform)));
        let tournament = Tournament::new(Default::default(), Seat::Bee);
        let here = Rc::new(Here::new(people, &tournament, platform));
        let mut data = Self {
            game: Rc::new(Game::new(Mode::Together(people), tournament, platform)),
            here: here.clone(),
            record: Rc::default(),
            settings: Settings::default(),
            facts,
            first_visit: here,
            roster: Derived::default(),
            copies: Derived::default(),
            events: QuickMap::default(),
            sources: Rc::default(),
        };
        data.renew(platform);
        data
    }

    /// Derives again whatever rests on facts that have changed.
    pub(crate) fn renew(&mut self, platform: &dyn Platform) {
        let facts = &self.facts;
        let people = facts.group(Topic::People);
        self.roster.renew(people, |before| Roster::of(people, before, platform));
        self.copies.renew(facts.group(Topic::Games), |_| Copies::of(facts));
        self.events.retain(|&id, _| !facts.group(Topic::Event(id)).is_empty());
        for (id, group) in facts.events() {
            self.events.entry(id).or_default().renew(group, |_| EventFamily::of(id, group));
        }
        self.settings = match facts.says(Subject::Settings) {
            Some(Statement::Settings(settings)) => *settings,
            _ => Settings::default(),
        };

        self.here = Rc::new(board::here(self));
        if let Some(game) = board::game(self)
            && game != *self.game
        {
            self.game = Rc::new(game);
        }
        // Counting thousands of results takes a while, and most acts, such as a move, change none.
        let sources = Sources::of(self);
        if sources != *self.sources {
            self.record = Rc::new(record::derive(self, &sources, platform));
            self.sources = Rc::new(sources);
        }
    }

    /// The facts that stand.
    pub fn facts(&self) -> &Facts {
        &self.facts
    }

    /// Any game: on the board, set aside, ended or finished. Its moves are replayed.
    pub fn find_game(&self, id: Id) -> Option<Game> {
        if id == self.game.id {
            return Some(Game::clone(&self.game));
        }
        board::stored_game(self, id)
    }

    /// Every game that is under way or has been ended, in the order of their ids.
    pub fn unfinished_games(&self) -> Vec<Id> {
        let mut ids = self.copies.value.unfinished.clone();
        ids.extend(self.facts.friend_games().filter(|game| game.friend.is_under_way()).map(|game| game.id));
        let is_under_way =
            |copy: &&Rc<EventGame>| !copy.event.is_over() && !copy.has_earlier_trophy(&self.facts);
        ids.extend(self.events().filter(is_under_way).map(|copy| copy.id));
        ids.compact_sort();
        ids
    }

    /// The games that wait to be resumed.
    pub fn set_aside(&self) -> impl Iterator<Item = Id> {
        self.unfinished_games().into_iter().filter(|&id| id != self.game.id && !self.is_ended(id))
    }

    /// The games with a friend that are under way, ended or on the board.
    pub fn friend_games(&self) -> Vec<Id> {
        let games =
            self.facts.friend_games().filter(|game| game.friend.is_under_way() || game.id == self.game.id);
        games.map(|game| game.id).collect()
    }

    /// Whether a game has been ended.
    pub fn is_ended(&self, game: Id) -> bool {
        removals::ending(self, game).is_some()
    }

    /// Every cup and league: under way, ended, finished or cleared.
    pub fn events(&self) -> impl Iterator<Item = &Rc<EventGame>> {
        self.event_families().flat_map(|family| &family.copies)
    }

    pub(crate) fn event_families(&self) -> impl Iterator<Item = &EventFamily> {
        self.events.values().map(|family| &*family.value)
    }

    /// The event that is the game with this id.
    pub fn event(&self, game: Id) -> Option<&Rc<EventGame>> {
        self.events().find(|copy| copy.id == game)
    }

    /// The events that are over and have not been cleared, the latest first.
    pub fn finished_events(&self) -> Vec<Rc<EventGame>> {
        let is_listed = |copy: &&Rc<EventGame>| {
            copy.event.is_over() && !self.record.is_removed(copy.first_id) && !self.is_ended(copy.id)
        };
        let mut events = Vec::from_iter(self.events().filter(is_listed).cloned());
        events.compact_sort_by_key(|copy| std::cmp::Reverse((copy.stamp, copy.id)));
        events
    }

    /// The tournament of a result or of a game, if its moves were kept.
    pub fn moves(&self, id: Id) -> Option<Tournament> {
        match self.facts.game(id) {
            Some((_, game)) => game.tournament(),
            None => self
                .events()
                .find_map(|copy| copy.moves_of_result(id))
                .or_else(|| Some(self.find_game(id)?.tournament)),
        }
    }

    /// The copies of games that count for nothing, since another copy continues or repeats them.
    pub(crate) fn outdated_copies(&self) -> Vec<Id> {
        let is_outdated = |id: &Id| {
            self.copies.value.is_continued(*id)
                || self.record.result(*id).is_none()
                    && self.facts.game(*id).is_some_and(|(_, game)| game.score.is_some())
        };
        self.facts.games().map(|(_, game)| game.id).filter(is_outdated).collect()
    }

    /// Whether a copy of a game stands, or another continues it.
    pub(crate) fn is_standing(&self, game: Id) -> bool {
        !self.copies.value.is_continued(game)
    }

    /// The name that one id was given, with no number to tell it from a namesake's.
    pub(crate) fn given_name(&self, person: Person) -> Option<&Name> {
        match self.facts.says(Subject::Name(person))? {
            Statement::Name(_, name) | Statement::FriendName(_, name) => Some(name),
            _ => None,
        }
    }

    /// What has been noted of the rounds of the game on the board.
    pub(crate) fn round_notes(&self) -> &[RoundNote] {
        self.facts.game(self.game.id).map_or(&self.here.blank.notes, |(_, game)| &game.notes)
    }

    /// How well a level plays the round on the board. `None` for `Match me` until it has been
    /// [matched](crate::changes::Amendment::MatchStrength).
    pub fn strength(&self, level: Level) -> Option<Strength> {
        if level == Level::Matched { self.round_notes().last()?.matched } else { Some(level.strength()) }
    }

    /// Whether the round on the board is against `Match me`, which has yet to take its strength.
    pub fn needs_matching(&self) -> bool {
        match self.game.mode {
            Mode::Computer { level, .. } => self.game.mover().is_some() && self.strength(level).is_none(),
            Mode::Together(_) | Mode::Friend(_) | Mode::Event(_) => false,
        }
    }

    /// The days whose puzzle was solved.
    pub fn puzzles(&self) -> Puzzles {
        Puzzles::of(self.facts.group(Topic::Puzzles))
    }

    /// What is remembered of the puzzles for practice.
    pub fn practice(&self) -> Practice {
        match self.facts.says(Subject::Practice) {
            Some(Statement::Practice(practice)) => practice.clone(),
            _ => Practice::default(),
        }
    }

    /// Everyone in the latest event, in the order of its list.
    pub fn last_entrants(&self) -> &[Person] {
        match self.facts.says(Subject::LastEntrants) {
            Some(Statement::LastEntrants(people)) => people,
            _ => &[],
        }
    }

    /// The restore that can be undone.
    pub fn restored(&self) -> Option<Restored> {
        match self.facts.says(Subject::Restored) {
            Some(Statement::Restored(restored)) => *restored,
            _ => None,
        }
    }

    /// For each game that is under way or has been ended, the people who have a seat or a place in it.
    pub fn people_by_game(&self) -> Vec<Vec<Person>> {
        let people_in = |id: Id| {
            let people = board::people_in(self, id);
            people.into_iter().map(|person| self.record.people().resolve(person)).collect()
        };
        self.unfinished_games().into_iter().map(people_in).collect()
    }

    /// Whether a person has a result or a game under way, so that another name on their seat could mean
    /// either them or someone else.
    pub fn has_past(&self, person: Person) -> bool {
        let person = self.record.people().resolve(person);
        self.record.has_played(person) || self.people_by_game().iter().any(|people| people.contains(&person))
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
            .and_then(|person| self.record.people().profile(person))
            .is_some_and(|profile| profile.has_helper)
    }

    /// The tournaments that whoever plays in a seat has won.
    pub fn wins(&self, seat: Seat) -> u32 {
        self.record.tally(self.game.mode.players()[seat]).won
    }

    /// The people of this device: those who sat here last, then the rest of the record, the latest first.
    pub fn people(&self) -> Vec<Person> {
        let mut people = Vec::from(self.here.people.map(|person| self.record.people().resolve(person)).0);
        people.dedup();
        let earlier =
            Vec::from_iter(self.record.earlier_players().into_iter().filter(|each| !people.contains(each)));
        [people, earlier].concat()
    }

    /// Those on the board and those who wait for it.
    pub(crate) fn seated(&self) -> Vec<Person> {
        let playing = self.game.mode.players().0.into_iter().filter_map(Player::person);
        self.here.seated().chain(playing).collect()
    }
}
