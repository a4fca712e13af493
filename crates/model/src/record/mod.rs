//! All that has been won, by whom, and what of it has been removed.

mod removal;
mod result;
mod standings;

use std::{cell::OnceCell, cmp::Reverse};

pub use removal::{Removal, Removed};
pub use result::{TournamentResult, Trophy};
use rules::{BySeat, QuickMap, Seat};
use standings::Standings;
pub use standings::Tally;

use crate::{
    id::{Id, QuickSet},
    people::{People, Person, Player},
    sorting::CompactSort,
};

/// People, results, trophies and removals. Each is held under its id, so none can count twice.
/// What has been removed is left out of every answer, unless a method says otherwise.
#[derive(Clone, Debug, Default)]
pub struct Record {
    people: People,
    results: QuickMap<Id, TournamentResult>,
    trophies: Vec<Trophy>,
    removals: Vec<Removal>,
    /// The results, trophies and events that the removals name.
    removed: QuickSet<Id>,
    /// Counted when first asked for.
    standings: OnceCell<Standings>,
}

impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        (&self.people, &self.removals, &self.trophies, &self.results)
            == (&other.people, &other.removals, &other.trophies, &other.results)
    }
}

impl Eq for Record {}

impl Record {
    pub(crate) fn new(
        people: People,
        results: QuickMap<Id, TournamentResult>,
        mut trophies: Vec<Trophy>,
        removals: Vec<Removal>,
    ) -> Self {
        trophies.compact_sort_by_key(|trophy| (trophy.id, trophy.winner));
        // Two copies of a league can have one winner.
        trophies.dedup_by_key(|trophy| (trophy.id, trophy.winner));
        let of_results = removals.iter().filter(|removal| removal.of != Removed::Game);
        let removed = of_results.flat_map(|removal| &removal.ids).copied().collect();
        Self { people, results, trophies, removals, removed, standings: OnceCell::new() }
    }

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

    /// What can still be brought back, the latest first.
    pub fn removals(&self) -> &[Removal] {
        &self.removals
    }

    /// Whether a result, a trophy or a finished event has been removed.
    pub fn is_removed(&self, id: Id) -> bool {
        self.removed.contains(&id)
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
        let newest = |result: &&TournamentResult| Reverse((result.order, result.id));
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
