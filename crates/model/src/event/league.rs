//! A league: rounds in which everyone who is there plays at once.

use rules::BySeat;
use serde::Deserialize;

use super::{Entrant, Pairing, PairingId, Slot, Verdict, round_robin, standings::Standing, swiss};

/// The most rounds in one league.
pub const LEAGUE_ROUND_LIMIT: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub(crate) struct League {
    pub rounds: Vec<LeagueRound>,
    pub ended: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub(crate) struct LeagueRound {
    pub desks: Vec<BySeat<Entrant>>,
    pub bye: Option<Entrant>,
}

impl LeagueRound {
    fn entrants(&self) -> impl Iterator<Item = Entrant> {
        self.desks.iter().flat_map(|pair| pair.0).chain(self.bye)
    }
}

impl League {
    /// Every pairing, round by round. A bye comes last in its round.
    pub fn pairings(&self, verdict: impl Fn(PairingId) -> Option<Verdict>) -> Vec<Pairing> {
        let mut pairings = Vec::new();
        for (round, LeagueRound { desks, bye }) in (0..).zip(&self.rounds) {
            let bye = bye.map(|entrant| BySeat([Slot::Taken(entrant), Slot::Bye]));
            for (desk, slots) in (0..).zip(desks.iter().map(|pair| pair.map(Slot::Taken)).chain(bye)) {
                let id = PairingId { round, desk };
                pairings.push(Pairing { id, slots, verdict: verdict(id) });
            }
        }
        pairings
    }

    pub fn add_round(&mut self, field: &[Standing]) {
        self.rounds.push(round_robin::pair(field).unwrap_or_else(|| swiss::pair(field)));
    }

    /// Gives someone who has just come a new desk in the latest round, if another of the field is
    /// free and new to them.
    pub fn seat_latecomer(&mut self, latecomer: Entrant, field: &[Standing]) {
        let Some(round) = self.rounds.last_mut() else { return };
        let is_free = |each: &&Standing| !round.desks.iter().any(|pair| pair.0.contains(&each.entrant));
        let free = Vec::from_iter(field.iter().filter(is_free));
        let one = free.iter().find(|each| each.entrant == latecomer);
        let other = free.iter().find(|each| each.entrant != latecomer && each.meetings_with(latecomer) == 0);
        let (Some(one), Some(other)) = (one, other) else { return };
        let pair = swiss::seat(other, one);
        round.bye.take_if(|bye| pair.0.contains(bye));
        round.desks.push(pair);
    }

    /// Whether no round has anyone twice, or anyone but the first `count` entrants.
    pub fn is_sound(&self, count: usize) -> bool {
        let is_sound = |round: &LeagueRound| {
            let mut unseen = vec![true; count];
            !round.desks.is_empty()
                && round.entrants().all(|entrant| unseen.get_mut(entrant.index()).is_some_and(std::mem::take))
        };
        (1..=LEAGUE_ROUND_LIMIT).contains(&self.rounds.len()) && self.rounds.iter().all(is_sound)
    }
}
