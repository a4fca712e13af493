//! What the record adds up to. It is counted when the record changes, so that
//! neither a move nor opening the standings has to.

use super::{Directory, Player, Record};
use crate::{id::QuickMap, rules::BySeat};

/// The tournaments that the two at the table have won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// Against anyone.
    pub wins: BySeat<u32>,
    /// Against each other, in either seat.
    pub head_to_head: BySeat<u32>,
}

/// One player's totals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Tournaments finished.
    pub played: u32,
    /// Tournaments won.
    pub won: u32,
    /// Cups won.
    pub cups: u32,
    /// Tournaments won since the last one lost.
    pub streak: u32,
    pub(crate) played_at: u64,
    lost_at: Option<u64>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Standings {
    /// Everyone in the record, under the id that stands for them.
    pub tallies: QuickMap<Player, Tally>,
    pub at_table: Standing,
}

impl Standings {
    pub fn count(record: &Record, directory: &Directory, seated: BySeat<Player>) -> Self {
        let seated = BySeat::new(|seat| directory.resolve(seated[seat]));
        let mut standings = Self::default();
        let mut wins = Vec::with_capacity(record.results.len());
        for finished in record.results.values() {
            let champion = finished.champion();
            let [winner, loser] =
                [champion, champion.other()].map(|seat| directory.resolve(finished.players[seat]));
            wins.push((winner, finished.at));
            let tally = standings.note(loser, finished.at);
            tally.played += u32::from(loser != winner);
            tally.lost_at = tally.lost_at.max(Some(finished.at));
            if let Some(seat) = seated.find(|&player| player == winner) {
                standings.at_table.head_to_head[seat] += u32::from(seated[seat.other()] == loser);
            }
        }
        for (winner, at) in wins {
            let tally = standings.note(winner, at);
            tally.played += 1;
            tally.won += 1;
            tally.streak += u32::from(Some(at) > tally.lost_at);
        }
        for trophy in record.trophies() {
            standings.note(directory.resolve(Player::Person(trophy.winner)), trophy.at).cups += 1;
        }
        standings.at_table.wins =
            BySeat::new(|seat| standings.tallies.get(&seated[seat]).map_or(0, |tally| tally.won));
        standings
    }

    fn note(&mut self, player: Player, at: u64) -> &mut Tally {
        let tally = self.tallies.entry(player).or_default();
        tally.played_at = tally.played_at.max(at);
        tally
    }
}
