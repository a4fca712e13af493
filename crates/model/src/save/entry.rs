//! What can be stored, and where each kind goes in memory.

use std::rc::Rc;

use serde::{Serialize, de::DeserializeOwned};

use super::{AppData, Current, FORMAT, Kind, Puzzles, Settings, reach::Reach};
use crate::{
    games::Game,
    id::Id,
    people::Profile,
    record::{Removal, TournamentResult, Trophy},
    tournament::Moves,
};

/// A value with a key of its own. Its JSON is a promise to players: see `docs/storage.md`.
pub trait Entry: Serialize + DeserializeOwned {
    /// The first part of its key.
    const KIND: Kind;

    /// Its text.
    fn write(&self, _: Reach) -> Option<String> {
        serde_json_wasm::to_string(self).ok()
    }

    /// The inverse of [`Entry::write`].
    fn read(text: &str, _: Reach) -> Option<Self> {
        serde_json_wasm::from_str(text).ok()
    }

    /// Whether it can be right, under this id.
    fn is_sound(&self, _id: Id) -> bool {
        true
    }

    /// Takes up a change to the entry; `None` if it is gone. A kind that is read on demand does nothing.
    fn enter(_data: &mut AppData, _id: Id, _value: Option<Self>) {}
}

pub(super) fn decode<T: Entry>(id: Id, text: &str, reach: Reach) -> Option<T> {
    T::read(text, reach).filter(|value| value.is_sound(id))
}

impl Entry for Current {
    const KIND: Kind = Kind::Current;

    fn is_sound(&self, _: Id) -> bool {
        self.version == FORMAT
    }

    fn enter(data: &mut AppData, _: Id, current: Option<Self>) {
        data.current = current.unwrap_or(data.current);
    }
}

impl Entry for Game {
    const KIND: Kind = Kind::Game;

    fn write(&self, reach: Reach) -> Option<String> {
        (reach.write_game)(self)
    }

    fn read(text: &str, reach: Reach) -> Option<Self> {
        (reach.read_game)(text)
    }

    fn is_sound(&self, id: Id) -> bool {
        self.id == id
    }

    fn enter(data: &mut AppData, id: Id, game: Option<Self>) {
        data.list_game(id, game.is_some());
        if let Some(game) = game.filter(|_| id == data.current.game) {
            data.game = Rc::new(game);
        }
    }
}

impl Entry for Settings {
    const KIND: Kind = Kind::Settings;

    fn enter(data: &mut AppData, _: Id, settings: Option<Self>) {
        data.settings = settings.unwrap_or_default();
    }
}

impl Entry for Puzzles {
    const KIND: Kind = Kind::Puzzles;

    fn is_sound(&self, _: Id) -> bool {
        self.solved.is_sorted_by(|one, next| one < next)
    }

    fn enter(data: &mut AppData, _: Id, puzzles: Option<Self>) {
        data.puzzles = Rc::new(puzzles.unwrap_or_default());
    }
}

impl Entry for Profile {
    const KIND: Kind = Kind::Person;

    fn is_sound(&self, id: Id) -> bool {
        self.id.0 == id
    }

    fn enter(data: &mut AppData, id: Id, profile: Option<Self>) {
        Rc::make_mut(&mut data.record).set_profile(id, profile);
    }
}

impl Entry for TournamentResult {
    const KIND: Kind = Kind::Result;

    fn is_sound(&self, id: Id) -> bool {
        self.id == id && self.impossible_field().is_none()
    }

    fn enter(data: &mut AppData, id: Id, result: Option<Self>) {
        Rc::make_mut(&mut data.record).set_result(id, result);
    }
}

impl Entry for Trophy {
    const KIND: Kind = Kind::Trophy;

    fn is_sound(&self, id: Id) -> bool {
        self.id == id
    }

    fn enter(data: &mut AppData, id: Id, trophy: Option<Self>) {
        Rc::make_mut(&mut data.record).set_trophy(id, trophy);
    }
}

impl Entry for Removal {
    const KIND: Kind = Kind::Removal;

    fn is_sound(&self, id: Id) -> bool {
        self.id == id
    }

    fn enter(data: &mut AppData, id: Id, removal: Option<Self>) {
        Rc::make_mut(&mut data.record).set_removal(id, removal);
    }
}

impl Entry for Moves {
    const KIND: Kind = Kind::Moves;
}
