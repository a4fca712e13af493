//! What the record adds up to.

use std::cmp::Reverse;

use rules::QuickMap;

use super::Record;
use crate::people::{Person, Player};

/// One player's totals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Tournaments finished.
    pub played: u32,
    /// Tournaments won.
    pub won: u32,
    /// Events won.
    pub cups: u32,
    /// Tournaments won since the last one lost.
    pub streak: u32,
    played_at: u64,
    lost_at: Option<u64>,
}

/// Everyone in the record, under the id that stands for them.
#[derive(Clone, Debug, Default)]
pub(super) struct Standings(QuickMap<Player, Tally>);

impl Standings {
    pub fn count(record: &Record) -> Self {
        let (mut standings, mut wins) = (Self::default(), Vec::new());
        for result in record.results() {
            let (players, champion) = (record.players(result), result.champion());
            wins.push((players[champion], result.order));
            let tally = standings.note(players[champion.other()], result.order);
            tally.played += u32::from(players[champion] != players[champion.other()]);
            tally.lost_at = tally.lost_at.max(Some(result.order));
        }
        for (winner, at) in wins {
            let tally = standings.note(winner, at);
            tally.played += 1;
            tally.won += 1;
            tally.streak += u32::from(Some(at) > tally.lost_at);
        }
        for trophy in record.trophies() {
            standings.note(Player::Person(record.people().resolve(trophy.winner)), trophy.at).cups += 1;
        }
        standings
    }

    fn note(&mut self, player: Player, at: u64) -> &mut Tally {
        let tally = self.0.entry(player).or_default();
        tally.played_at = tally.played_at.max(at);
        tally
    }

    pub fn of(&self, player: Player) -> Tally {
        self.0.get(&player).copied().unwrap_or_default()
    }

    pub fn ranked(&self) -> Vec<(Player, Tally)> {
        let mut rows = Vec::from_iter(self.0.iter().map(|(&player, &tally)| (player, tally)));
        rows.sort_unstable_by_key(|&(player, tally)| {
            (Reverse((tally.won, tally.cups)), tally.played, Reverse(tally.played_at), player)
        });
        rows
    }

    pub fn latest_first(&self) -> Vec<Person> {
        let people =
            self.0.iter().filter_map(|(player, tally)| Some((Reverse(tally.played_at), player.person()?)));
        let mut people = Vec::from_iter(people);
        people.sort_unstable();
        people.into_iter().map(|(_, person)| person).collect()
    }
}
