use std::collections::{BinaryHeap, HashMap};

use crate::{
    host::Id,
    players::{Player, Players},
    rules::{BySeat, Rules, Seat},
};

/// A tournament that found its champion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finished {
    pub(crate) id: Id,
    pub(crate) players: BySeat<Player>,
    /// When it was won, in milliseconds since 1970.
    pub at: u64,
    /// The rules that it started under.
    pub rules: Rules,
    /// The rounds that each seat won.
    pub score: BySeat<u8>,
}

impl Finished {
    /// The seat that won.
    pub fn champion(&self) -> Seat {
        if self.score[Seat::Bee] > self.score[Seat::Sunflower] { Seat::Bee } else { Seat::Sunflower }
    }
}

/// The tournaments that the two at the table have won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// Against anyone.
    pub wins: BySeat<u32>,
    /// Against each other, in either seat.
    pub head_to_head: BySeat<u32>,
}

/// Finished tournaments. Each is held under its id, so none can count twice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Record(HashMap<Id, Finished>);

impl Record {
    pub fn get(&self, id: Id) -> Option<&Finished> {
        self.0.get(&id)
    }

    pub fn insert(&mut self, finished: Finished) {
        self.0.insert(finished.id, finished);
    }

    pub fn remove(&mut self, id: Id) {
        self.0.remove(&id);
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Finished> {
        self.0.values()
    }

    pub fn newest_first(&self) -> Vec<&Finished> {
        // A heap sorts in a fraction of the code of a slice's sort.
        let mut order = BinaryHeap::new();
        self.iter().for_each(|finished| order.push((finished.at, finished.id)));
        std::iter::from_fn(|| self.get(order.pop()?.1)).collect()
    }

    pub fn mentions(&self, id: Id) -> bool {
        self.iter().any(|finished| finished.players.0.contains(&Player::Person(id)))
    }

    pub fn standing(&self, seated: BySeat<Player>, players: &Players) -> Standing {
        let is = BySeat::new(|seat| players.matcher(seated[seat]));
        let mut standing = Standing::default();
        for finished in self.iter() {
            let champion = finished.champion();
            if let Some(seat) = is.find(|is| is(finished.players[champion])) {
                standing.wins[seat] += 1;
                standing.head_to_head[seat] +=
                    u32::from(is[seat.other()](finished.players[champion.other()]));
            }
        }
        standing
    }
}
