//! The one way to write.

use std::collections::BTreeSet;

use rules::{BySeat, Seat};

use super::{
    AppData, Entry, Key, Kind, ONLY,
    entry::decode,
    outbox::{Outbox, Write},
    reach::Reach,
};
use crate::{
    event,
    games::Game,
    id::Id,
    people::Person,
    platform::Platform,
    record::{Removal, Removed, TournamentResult},
    tournament::{Moves, Tournament},
};

/// Something that a player, a timer or the computer does. See [`changes`](crate::changes).
pub trait Change {
    /// What it reports when it works.
    type Output;
    /// Why it did nothing.
    type Error;

    /// Makes the change. After an error, all that it wrote is thrown away.
    fn apply(self, tx: &mut Transaction) -> Result<Self::Output, Self::Error>;
}

/// A draft of the data and the store. Each write shows in [`Transaction::data`] at once, and reaches the
/// store in order when the [`Change`] succeeds.
pub struct Transaction<'a> {
    /// The clock, entropy and Unicode tables.
    pub platform: &'a dyn Platform,
    pub(super) data: AppData,
    pub(super) outbox: &'a Outbox,
    pub(super) reach: Reach,
    pub(super) writes: Vec<Write>,
    pub(super) erased: Vec<String>,
}

impl Transaction<'_> {
    /// The data, with every write so far.
    pub fn data(&self) -> &AppData {
        &self.data
    }

    /// An entry, unless it is missing or damaged.
    pub fn read<T: Entry>(&self, id: Id) -> Option<T> {
        decode(id, &self.text(Key(T::KIND, id))?, self.reach)
    }

    pub(super) fn text(&self, key: Key) -> Option<String> {
        let key = key.to_string();
        let written = self.writes.iter().rfind(|write| write.0 == key);
        written
            .map_or_else(|| self.outbox.get(&key), |write| write.1.clone())
            .filter(|_| !self.erased.contains(&key))
    }

    /// The id of each entry of a kind, as the change found them. It looks at every key, so it is slow.
    pub fn ids(&self, kind: Kind) -> Vec<Id> {
        self.outbox
            .keys()
            .iter()
            .filter_map(|key| Key::parse(key))
            .filter(|key| key.0 == kind)
            .map(|key| key.1)
            .collect()
    }

    /// Writes an entry.
    pub fn put<T: Entry>(&mut self, id: Id, value: T) {
        // Strings, integers and lists always serialize.
        self.writes.extend(value.write(self.reach).map(|text| (Key(T::KIND, id).to_string(), Some(text))));
        T::enter(&mut self.data, id, Some(value));
    }

    /// Removes an entry, once all earlier writes are saved.
    pub fn delete<T: Entry>(&mut self, id: Id) {
        self.writes.push((Key(T::KIND, id).to_string(), None));
        T::enter(&mut self.data, id, None);
    }

    /// Removes an entry ahead of all other writes, so that it works on a full store too.
    pub fn erase<T: Entry>(&mut self, id: Id) {
        self.erase_key(Key(T::KIND, id));
        T::enter(&mut self.data, id, None);
    }

    /// As [`Transaction::erase`], for a kind that is not held in memory.
    pub fn erase_key(&mut self, key: Key) {
        self.erased.push(key.to_string());
    }

    /// Writes a game, and then any result that it owes. If the page dies in between, the game still
    /// says that it owes one, and whichever tab finds that files it.
    pub fn save_game(&mut self, mut game: Game) {
        if game.owes_result {
            self.put(game.id, game.clone());
            if let Some(result) = game.result() {
                self.file(result, Some(&game.tournament));
            }
            game.owes_result = false;
        }
        self.put(game.id, game);
    }

    /// Enters a result in the record, with its moves, unless it is there.
    pub fn file(&mut self, mut result: TournamentResult, tournament: Option<&Tournament>) {
        if self.data.record.result(result.id).is_none() {
            let latest = self.data.record.all_results().map(TournamentResult::order).max();
            result.order =
                latest.filter(|&latest| latest >= result.at).map(|latest| latest.saturating_add(1));
            self.put(result.id, result);
            if let Some(tournament) = tournament {
                self.put(result.id, Moves::of(tournament));
            }
        }
    }

    /// Deletes a result that no longer stands, with its moves.
    pub(crate) fn withdraw(&mut self, result: Id) {
        self.delete::<TournamentResult>(result);
        self.delete::<Moves>(result);
        self.unlist(&[result].into());
    }

    /// Takes ids out of any removal, which would otherwise hide the next result or trophy to get one.
    pub(crate) fn unlist(&mut self, gone: &BTreeSet<Id>) {
        let record = self.data.record.clone();
        for removal in record.removals().iter().filter(|removal| removal.of != Removed::Game) {
            match Vec::from_iter(removal.ids.iter().copied().filter(|id| !gone.contains(id))) {
                ids if ids.len() == removal.ids.len() => {}
                ids if ids.is_empty() => self.delete::<Removal>(removal.id),
                ids => self.put(removal.id, Removal { ids, ..*removal }),
            }
        }
    }

    /// Puts a game on the board. The one that was there is set aside if it is under way, and dropped if not.
    pub fn switch_to(&mut self, game: Game) {
        let before = self.data.game.clone();
        let current = self.data.current.with(&game);
        self.data.current = current;
        self.save_game(game);
        self.put(ONLY, current);
        if before.id != current.game && !before.is_under_way() {
            self.retire(&before);
        }
    }

    /// Lets go of a game that is neither under way nor on the board. A league's draws and standings are
    /// not in the record, so it can be brought back, as an ended game can.
    pub(crate) fn retire(&mut self, game: &Game) {
        match game.mode.event().map(|event| event.progress.kind()) {
            Some(event::EventKind::League) => self.remove(Removed::Game, vec![game.id]),
            _ => self.drop_game(game),
        }
    }

    /// Hides games or results, until they are brought back or erased.
    pub fn remove(&mut self, of: Removed, ids: Vec<Id>) {
        let removal = Removal { id: Id::new(self.platform), at: self.platform.now(), of, ids };
        self.put(removal.id, removal);
    }

    /// Says who sat at this screen last. It is saved with the next [`Transaction::switch_to`].
    pub(crate) fn seat(&mut self, people: BySeat<Person>, side: Seat) {
        (self.data.current.people, self.data.current.side) = (people, side);
    }

    /// The id under which to add a game from elsewhere; `None` if it has been finished here, or is here
    /// and no further on. A copy that went another way is kept beside the one here.
    pub fn place_for(&self, game: &Game) -> Option<Id> {
        let is_finished = self.data.record.all_results().any(|result| result.game == Some(game.id));
        // An event is never forked, and one that has its winner here is not played again.
        if let Some(event) = game.mode.event() {
            let is_here = self.data.game_ids().contains(&game.id);
            let is_won_here = game.is_under_way() && self.data.record.trophy(event.trophy).is_some();
            return Some(game.id).filter(|_| !is_here && !is_won_here);
        }
        let is_here = |ours: Game| match game.mode.is_plain() {
            true => ours.tournament.continues(&game.tournament),
            false => ours.played_at >= game.played_at,
        };
        let beside = game.id.with(game.revision.seed());
        let is_ended_there = self.data.record.all_results().any(|result| result.game == Some(beside));
        match self.read(game.id) {
            _ if is_finished || is_ended_there || self.read::<Game>(beside).is_some() => None,
            Some(ours) => (!is_here(ours)).then_some(beside),
            None => Some(game.id),
        }
    }

    /// Deletes a game that is not on the board, with its event.
    pub fn drop_game(&mut self, game: &Game) {
        self.delete::<Game>(game.id);
        self.writes.push((Key(Kind::Event, game.id).to_string(), None));
    }

    /// For each stored game, the people who have a seat in it or a place in its event.
    pub fn people_by_game(&self) -> Vec<Vec<Person>> {
        let people = self.data.record.people();
        let people_in = |&game| self.ids_in(game).into_iter().map(|person| people.resolve(person)).collect();
        self.data.game_ids().iter().map(people_in).collect()
    }

    /// The ids under which people are in a game, merged or not. It takes every id in the stored text, so
    /// that it need not know what each kind of game holds.
    pub(crate) fn ids_in(&self, game: Id) -> Vec<Person> {
        let text =
            [Kind::Game, Kind::Event].map(|kind| self.text(Key(kind, game)).unwrap_or_default()).concat();
        text.split('"').filter_map(Id::parse).map(Person).collect()
    }
}
