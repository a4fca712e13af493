//! All that has been won, by whom, and what of it has been removed.

mod removal;
mod result;
mod standings;

use std::{cell::OnceCell, cmp::Reverse};

pub use removal::{DAY, DAYS_KEPT, Removal, Removed};
pub use result::{TournamentResult, Trophy};
use rules::{BySeat, QuickMap, Seat};
use standings::Standings;
pub use standings::Tally;

use crate::{
    id::Id,
    people::{People, Person, Player, Profile},
};

/// People, results, trophies and removals. Each is held under its id, so none can count twice.
/// What has been removed is left out of every answer, unless a method says otherwise.
#[derive(Clone, Debug, Default)]
pub struct Record {
    people: People,
    results: QuickMap<Id, TournamentResult>,
    trophies: Vec<Trophy>,
    removals: Vec<Removal>,
    /// The results and trophies that the removals name.
    removed: QuickMap<Id, ()>,
    /// Counted when first asked for after a change, so that a move never has to.
    standings: OnceCell<Standings>,
}

impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        (&self.people, &self.removals, &self.trophies, &self.results)
            == (&other.people, &other.removals, &other.trophies, &other.results)
    }
}

impl Eq for Record {}

/// Each of these replaces what has an id, or with `None` forgets it.
impl Record {
    pub(crate) fn set_profile(&mut self, id: Id, profile: Option<Profile>) {
        self.standings.take();
        self.people.set(Person(id), profile);
    }

    pub(crate) fn set_result(&mut self, id: Id, result: Option<TournamentResult>) {
        self.standings.take();
        match result {
            Some(result) => self.results.insert(id, result),
            None => self.results.remove(&id),
        };
    }

    pub(crate) fn set_trophy(&mut self, id: Id, trophy: Option<Trophy>) {
        self.standings.take();
        self.trophies.retain(|each| each.id != id);
        self.trophies.extend(trophy);
    }

    pub(crate) fn set_removal(&mut self, id: Id, removal: Option<Removal>) {
        self.standings.take();
        self.removals.retain(|each| each.id != id);
        if let Some(removal) = removal {
            let place = self.removals.partition_point(|each| (each.at, each.id) > (removal.at, id));
            self.removals.insert(place, removal);
        }
        let of_results = self.removals.iter().filter(|removal| removal.of != Removed::Game);
        self.removed = of_results.flat_map(|removal| &removal.ids).map(|&id| (id, ())).collect();
    }
}

impl Record {
    /// Who is who.
    pub fn people(&self) -> &People {
        &self.people
    }

    /// Every result, in no order.
    pub fn results(&self) -> impl Iterator<Item = &TournamentResult> {
        self.results.values().filter(|result| !self.is_removed(result.id))
    }

    /// Every trophy, in no order.
    pub fn trophies(&self) -> impl Iterator<Item = &Trophy> {
        self.trophies.iter().filter(|trophy| !self.is_removed(trophy.id))
    }

    /// Every result, the removed ones too.
    pub fn all_results(&self) -> impl Iterator<Item = &TournamentResult> {
        self.results.values()
    }

    /// Every trophy, the removed ones too.
    pub fn all_trophies(&self) -> &[Trophy] {
        &self.trophies
    }

    /// One result, removed or not.
    pub fn result(&self, id: Id) -> Option<&TournamentResult> {
        self.results.get(&id)
    }

    /// The id under which a result from elsewhere is here already, or else the id that is free for it.
    /// Two devices can give one id to two results; the second then takes an id made from its time.
    pub fn place_for(&self, result: &TournamentResult) -> Result<Id, Id> {
        // An entered result has its pairing's id, and may have been corrected since. Two friends give a
        // result one id, each at their own time.
        let is_friend = |person| self.people.get(person).is_some_and(|profile| profile.is_friend);
        let is_shared =
            |known: &TournamentResult| known.players.0.into_iter().filter_map(Player::person).any(is_friend);
        if self.result(result.id).is_some_and(|known| result.is_entered || is_shared(known)) {
            return Ok(result.id);
        }
        // The step is its own inverse, so a result is recognised when it comes back.
        let ids = [result.id, Id(result.id.0 ^ Id(0).with(result.at).0)];
        let known = ids.into_iter().find(|&id| self.result(id).is_some_and(|known| known.at == result.at));
        known.map_or_else(
            || ids.into_iter().find(|&id| self.result(id).is_none()).map_or(Ok(result.id), Err),
            Ok,
        )
    }

    /// One trophy, removed or not.
    pub fn trophy(&self, id: Id) -> Option<&Trophy> {
        self.trophies.iter().find(|trophy| trophy.id == id)
    }

    /// What can still be brought back, the latest first.
    pub fn removals(&self) -> &[Removal] {
        &self.removals
    }

    /// Whether a result or a trophy has been removed.
    pub fn is_removed(&self, id: Id) -> bool {
        self.removed.contains_key(&id)
    }

    /// Whether a game has been ended.
    pub fn is_ended(&self, game: Id) -> bool {
        self.removals.iter().any(|removal| removal.of == Removed::Game && removal.ids.contains(&game))
    }

    /// Who played a tournament, under the ids that stand for them now.
    pub fn players(&self, result: &TournamentResult) -> BySeat<Player> {
        result.players.map(|player| self.people.resolve_player(player))
    }

    /// The seat that a player had in a tournament.
    pub fn seat_in(&self, result: &TournamentResult, player: Player) -> Option<Seat> {
        let player = self.people.resolve_player(player);
        self.players(result).find(|&each| each == player)
    }

    /// Whether two people have played each other, in a removed result too.
    pub fn have_met(&self, one: Person, other: Person) -> bool {
        let played = |result, person| self.seat_in(result, Player::Person(person)).is_some();
        self.all_results().any(|result| played(result, one) && played(result, other))
    }

    /// The newest `count` results, of one player or of all.
    pub fn latest_results(&self, of: Option<Player>, count: usize) -> Vec<&TournamentResult> {
        let is_wanted = |result: &&TournamentResult| of.is_none_or(|of| self.seat_in(result, of).is_some());
        let mut results = Vec::from_iter(self.results().filter(is_wanted));
        let newest = |result: &&TournamentResult| Reverse((result.order(), result.id));
        if count < results.len() {
            results.select_nth_unstable_by_key(count, newest);
            results.truncate(count);
        }
        results.sort_unstable_by_key(newest);
        results
    }

    /// A player's totals.
    pub fn tally(&self, player: Player) -> Tally {
        self.counted().of(self.people.resolve_player(player))
    }

    /// Whether a person has a row in the standings.
    pub fn has_played(&self, person: Person) -> bool {
        self.tally(Player::Person(person)) != Tally::default()
    }

    /// Everyone who has played: by wins, then cups, then the fewest played.
    pub fn standings(&self) -> Vec<(Player, Tally)> {
        self.counted().ranked()
    }

    /// The people of this device who have played, the latest first.
    pub fn earlier_players(&self) -> Vec<Person> {
        self.counted().latest_first().into_iter().filter(|&person| !self.people.is_friend(person)).collect()
    }

    fn counted(&self) -> &Standings {
        self.standings.get_or_init(|| Standings::count(self))
    }
}
