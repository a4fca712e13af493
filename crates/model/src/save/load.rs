//! Reading the store into the data: all of it, or what other tabs have changed.

use std::rc::Rc;

use rules::{BySeat, Seat};
use serde::Deserialize;

use super::{Current, Entry, FORMAT, Key, Kind, ONLY, Puzzles, Settings, Transaction, entry::decode, key};
use crate::{
    games::{Game, Mode, StoredGame},
    id::Id,
    people::{Person, Player, Profile},
    record::{Removal, TournamentResult, Trophy},
};

pub(super) struct Loader<'a> {
    /// What loading mends is written like any change.
    pub tx: Transaction<'a>,
    /// Text to set aside: its key, its new key, and the text.
    pub damaged: Vec<(String, Key, String)>,
    /// A later format has written to the store.
    pub is_newer: bool,
    /// It met something that it could not read yet.
    pub is_incomplete: bool,
    /// How many of the damaged texts the player has been told of before.
    pub already_reported: usize,
}

impl Loader<'_> {
    /// Takes up what is now under each of these keys.
    pub fn entries(&mut self, keys: &[String]) {
        for name in keys {
            let Some(Key(kind, id)) = Key::parse(name) else {
                self.is_newer |= key::split(name).is_some_and(|(format, _)| format > FORMAT);
                continue;
            };
            match kind {
                Kind::Settings => self.enter::<Settings>(name, id),
                Kind::Person => self.enter::<Profile>(name, id),
                Kind::Result => self.enter::<TournamentResult>(name, id),
                Kind::Removal => self.enter::<Removal>(name, id),
                Kind::Game => self.tx.data.list_game(id, self.tx.outbox.get(name).is_some()),
                _ => (self.tx.reach.enter_extra)(self, Key(kind, id)),
            }
        }
    }

    /// Takes up what is held in memory, but not shown at the board. All else is read on demand.
    pub fn enter_extra(&mut self, key @ Key(kind, id): Key) {
        match kind {
            Kind::Puzzles => self.enter::<Puzzles>(&key.to_string(), id),
            Kind::Trophy => self.enter::<Trophy>(&key.to_string(), id),
            _ => {}
        }
    }

    fn enter<T: Entry>(&mut self, key: &str, id: Id) {
        let value = self.read(key, id);
        T::enter(&mut self.tx.data, id, value);
    }

    fn read<T: Entry>(&mut self, key: &str, id: Id) -> Option<T> {
        let text = self.tx.outbox.get(key)?;
        let value = decode(id, &text, self.tx.reach);
        if value.is_none() {
            (self.tx.reach.reject)(self, Key(T::KIND, id), text);
        }
        value
    }

    /// Text that cannot be read is set aside, unless a later format wrote it. A game with an impossible
    /// round keeps its players and the rounds before that one.
    pub fn reject(&mut self, key @ Key(kind, id): Key, text: String) {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }

        let sound_part = serde_json::from_str(&text).ok().and_then(<StoredGame>::replay);
        if let Some((game, _)) = sound_part.filter(|(game, _)| kind == Kind::Game && game.id == id) {
            self.tx.put(id, game);
        }
        if serde_json::from_str(&text).is_ok_and(|header: Header| header.version > FORMAT) {
            self.is_newer = true;
        } else {
            self.set_aside(&key.to_string(), text, kind == Kind::Game);
        }
    }

    pub fn set_aside(&mut self, key: &str, text: String, is_game: bool) {
        if self.damaged.iter().all(|known| known.0 != key) {
            // The same text always gets the same key, so two tabs that find it keep one copy.
            let aside = Key(if is_game { Kind::DamagedGame } else { Kind::Damaged }, Id::of_text(&text));
            self.damaged.push((key.into(), aside, text));
        }
    }

    /// A stored game, or as much of it as is sound.
    pub fn game(&mut self, id: Id) -> Option<Game> {
        let game = self.read(&Key(Kind::Game, id).to_string(), id).or_else(|| self.tx.read::<Game>(id));
        self.tx.data.list_game(id, game.is_some() || self.is_incomplete);
        if game.as_ref()?.owes_result {
            self.tx.save_game(game?);
            return self.tx.read(id);
        }
        game
    }

    /// Takes up the game on the board, unless its text is the `known` one, and returns its text.
    /// With `None`, the store has no such game, and the one in memory stays.
    pub fn board(&mut self, known: Option<String>) -> Option<String> {
        let current: Current = self.read(&Key(Kind::Current, ONLY).to_string(), ONLY)?;
        let key = Key(Kind::Game, current.game);
        self.tx.data.current = current;
        if known.is_some() && self.tx.text(key) == known {
            return known;
        }
        let game = self.game(current.game);
        self.tx.data.current.game = self.tx.data.game.id;
        self.seat(game?);
        self.tx.text(key)
    }

    /// For a store with no game on the board.
    pub fn make_board(&mut self) {
        let is_empty =
            self.tx.data.game_ids().is_empty() && self.tx.data.record.all_results().next().is_none();
        let found = (!is_empty).then(|| (self.tx.reach.find_board)(self)).flatten();
        let game = found.unwrap_or_else(|| Game {
            mode: Mode::Together(self.tx.data.current.people),
            ..Game::clone(&self.tx.data.game)
        });
        self.tx.data.current = self.tx.data.current.with(&game);
        self.seat(game);
    }

    /// If the store has lost which game is on the board: the one played last, or else an empty board
    /// between the last people to play.
    pub fn find_board(&mut self) -> Option<Game> {
        self.tx.read::<Current>(ONLY).is_none().then_some(())?;
        let games = Vec::from_iter(self.tx.data.set_aside()).into_iter().filter_map(|id| self.game(id));
        games.max_by_key(|game| game.played_at).or_else(|| {
            let data = &self.tx.data;
            let latest = data.record.results().max_by_key(|result| result.order())?;
            let played = |seat: Seat| {
                latest.players[seat].person().filter(|&each| !data.record.people().is_friend(each))
            };
            let people = BySeat::new(|seat| played(seat).unwrap_or(data.current.people[seat]));
            Some(Game { mode: Mode::Together(people), ..Game::clone(&data.game) })
        })
    }

    /// Shows a game. Any of its people whom the store does not know get a default name.
    fn seat(&mut self, game: Game) {
        let seated = game.mode.players().0.into_iter().filter_map(Player::person);
        for person in self.tx.data.current.people.0.into_iter().chain(seated) {
            self.meet(person);
        }
        self.tx.data.current.game = game.id;
        self.tx.data.game = Rc::new(game);
    }

    fn meet(&mut self, person: Person) {
        if self.tx.data.record.people().get(person).is_none() {
            let stored = self.read(&Key(Kind::Person, person.0).to_string(), person.0);
            let profile =
                stored.unwrap_or_else(|| Profile::new(person, self.tx.data.record.people().unused_name()));
            Profile::enter(&mut self.tx.data, person.0, Some(profile));
        }
    }
}
