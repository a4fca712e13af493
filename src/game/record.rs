//! Reading the record, and entering in it what the table has won.

use std::cmp::Reverse;

use super::{Game, Part};
use crate::{
    people::{DisplayName, Person, Player, Standing, Tally, TournamentResult},
    platform::Platform,
    rules::Seat,
    tournament::{Cup, Table},
};

impl Game {
    /// The tournaments that the two at the table have won.
    pub fn standing(&self) -> Standing {
        self.standings.at_table
    }

    /// A player's totals.
    pub fn tally(&self, player: Player) -> Tally {
        self.standings.tallies.get(&self.directory.resolve(player)).copied().unwrap_or_default()
    }

    /// The tournaments that a person has won.
    pub fn wins_of(&self, person: Person) -> u32 {
        self.tally(Player::Person(person)).won
    }

    /// Everyone in the record: by wins, then cups, then the fewest played.
    pub fn standings(&self) -> Vec<(Player, Tally)> {
        let mut rows: Vec<_> =
            self.standings.tallies.iter().map(|(&player, &tally)| (player, tally)).collect();
        rows.sort_unstable_by_key(|&(player, tally)| {
            (Reverse((tally.won, tally.cups)), tally.played, Reverse(tally.played_at), player)
        });
        rows
    }

    /// How many tournaments the record holds.
    pub fn result_count(&self) -> usize {
        self.record.results.len()
    }

    /// Every finished tournament, the newest first.
    pub fn results(&self) -> Vec<&TournamentResult> {
        self.latest_results(None, usize::MAX)
    }

    /// The newest `count` results, of one player or of all.
    pub fn latest_results(&self, of: Option<Player>, count: usize) -> Vec<&TournamentResult> {
        let mut results: Vec<&TournamentResult> = self.record.results.values().collect();
        if let Some(player) = of {
            results.retain(|finished| self.seat_in(finished, player).is_some());
        }
        let newest = |finished: &&TournamentResult| Reverse((finished.at, finished.id));
        if count < results.len() {
            results.select_nth_unstable_by_key(count, newest);
            results.truncate(count);
        }
        results.sort_unstable_by_key(newest);
        results
    }

    /// Who had a seat in a finished tournament.
    pub fn player_in(&self, finished: &TournamentResult, seat: Seat) -> Player {
        self.directory.resolve(finished.players[seat])
    }

    /// The seat that a player had in a finished tournament.
    pub fn seat_in(&self, finished: &TournamentResult, player: Player) -> Option<Seat> {
        let player = self.directory.resolve(player);
        Seat::ALL.into_iter().find(|&seat| self.player_in(finished, seat) == player)
    }

    /// What to call a player.
    pub fn name_of_player(&self, player: Player) -> DisplayName {
        self.directory.called(player)
    }

    pub(crate) fn is_in_record(&self, person: Person) -> bool {
        self.standings.tallies.contains_key(&self.directory.resolve(Player::Person(person)))
    }

    /// Enters the table's result and its cup's trophy, unless they are already there.
    pub(crate) fn file_winnings(&mut self, platform: &dyn Platform) -> Vec<Part> {
        let mut filed = Vec::new();
        if let Some(result) =
            self.table.result().filter(|result| !self.record.results.contains_key(&result.id))
        {
            self.record_mut().results.insert(result.id, result);
            filed.push(Part::Result(result.id));
        }
        let trophy = self.table.cup.as_ref().and_then(Cup::trophy);
        if let Some(trophy) = trophy.filter(|trophy| self.record.trophy(trophy.id).is_none()) {
            self.record_mut().set_trophy(trophy.id, Some(trophy));
            filed.push(Part::Trophy(trophy.id));
        }
        if !filed.is_empty() {
            self.recount(platform);
        }
        filed
    }

    /// Whether a table shows as unfinished a tournament that the record holds:
    /// one that was won in another tab or on another device.
    pub(crate) fn has_outlived(&self, table: &Table) -> bool {
        self.record.results.contains_key(&table.id) && !table.tournament.is_won() && !table.has_friend()
    }
}
