//! A knockout. It keeps only the draw; the bracket follows from that and the verdicts.

use rules::BySeat;
use serde::{Deserialize, Serialize};

use super::{Entrant, Pairing, PairingId, Slot, Verdict};
use crate::sorting::CompactSort;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Cup {
    /// The first stage, from the top. Someone with no opponent has a bye.
    draw: Vec<(Entrant, Option<Entrant>)>,
}

impl Cup {
    /// Places the entrants in their order.
    pub fn new(count: usize) -> Self {
        let places = count.next_power_of_two();
        let (desks, byes) = (places / 2, places - count);
        let mut entrants = Entrant::first(count);
        let draw = (0..desks).filter_map(|desk| {
            // Reversing the bits spreads the byes evenly over halves and quarters.
            let is_bye = usize::from((desk as u8).reverse_bits()) * desks / 256 < byes;
            Some((entrants.next()?, if is_bye { None } else { entrants.next() }))
        });
        Self { draw: draw.collect() }
    }

    pub fn stages(&self) -> usize {
        self.draw.len().trailing_zeros() as usize + 1
    }

    /// Every match, stage by stage and from the top.
    pub fn pairings(&self, verdict: impl Fn(PairingId) -> Option<Verdict>) -> Vec<Pairing> {
        let drawn = |&(one, other): &(_, Option<_>)| [Slot::Taken(one), other.map_or(Slot::Bye, Slot::Taken)];
        let mut slots = Vec::from_iter(self.draw.iter().flat_map(drawn));
        let mut pairings = Vec::new();
        for round in 0..self.stages() as u8 {
            let stage = std::mem::take(&mut slots);
            for (desk, &pair) in (0..).zip(stage.as_chunks().0) {
                let id = PairingId { round, desk };
                let pairing = Pairing { id, slots: BySeat(pair), verdict: verdict(id) };
                slots.push(match pairing.winner() {
                    Some(winner) => Slot::Taken(winner),
                    None if pairing.verdict == Some(Verdict::NoShow) || pair == [Slot::Bye; 2] => Slot::Bye,
                    None => Slot::Open,
                });
                pairings.push(pairing);
            }
        }
        pairings
    }

    /// The matches that the winner of one would go on to.
    pub fn path_from(&self, id: PairingId) -> Vec<PairingId> {
        let later = (id.round..self.stages() as u8).skip(1);
        later.map(|round| PairingId { round, desk: id.desk >> (round - id.round) }).collect()
    }

    /// The first stage's pairing in which this entrant has a bye.
    pub fn bye_of(&self, holder: Entrant) -> Option<PairingId> {
        let desk = self.draw.iter().position(|&pair| pair == (holder, None))?;
        Some(PairingId { round: 0, desk: desk as u8 })
    }

    pub fn fill_bye(&mut self, id: PairingId, latecomer: Entrant) {
        if let Some((_, opponent)) = self.draw.get_mut(usize::from(id.desk)) {
            *opponent = Some(latecomer);
        }
    }

    /// Whether it is a whole tree, with each of `count` entrants in it once.
    pub fn is_sound(&self, count: usize) -> bool {
        let mut drawn =
            Vec::from_iter(self.draw.iter().flat_map(|&(one, other)| other.into_iter().chain([one])));
        drawn.compact_sort();
        self.draw.len().is_power_of_two() && drawn.into_iter().eq(Entrant::first(count))
    }
}
