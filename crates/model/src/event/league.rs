//! A league: rounds in which everyone who is there plays at once.

use rules::BySeat;
use serde::{Deserialize, Deserializer};

use super::{Entrant, Pairing, PairingId, Slot, Verdict};

/// The most rounds in one league.
pub const LEAGUE_ROUND_LIMIT: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub(crate) struct League {
    pub rounds: Vec<LeagueRound>,
    pub ended: bool,
    /// It was ended under an earlier format, so it keeps the places that it had there.
    #[serde(skip)]
    pub has_earlier_tiebreak: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub(crate) struct LeagueRound {
    pub desks: Vec<BySeat<Entrant>>,
    /// There are several only where all meet all, and some have withdrawn.
    #[serde(rename = "bye", default, deserialize_with = "earlier_bye")]
    pub byes: Vec<Entrant>,
}

fn earlier_bye<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Entrant>, D::Error> {
    Option::<Entrant>::deserialize(from).map(Vec::from_iter)
}

impl LeagueRound {
    pub fn entrants(&self) -> impl Iterator<Item = Entrant> {
        self.desks.iter().flat_map(|pair| pair.0).chain(self.byes.iter().copied())
    }
}

impl League {
    /// Every pairing, round by round. Byes come last in their round.
    pub fn pairings(&self, verdict: impl Fn(PairingId) -> Option<Verdict>) -> Vec<Pairing> {
        let mut pairings = Vec::new();
        for (round, LeagueRound { desks, byes }) in (0..).zip(&self.rounds) {
            let byes = byes.iter().map(|&entrant| BySeat([Slot::Taken(entrant), Slot::Bye]));
            for (desk, slots) in (0..).zip(desks.iter().map(|pair| pair.map(Slot::Taken)).chain(byes)) {
                let id = PairingId { round, desk };
                pairings.push(Pairing { id, slots, verdict: verdict(id) });
            }
        }
        pairings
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
