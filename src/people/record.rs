use super::{Person, Player};
use crate::{
    id::{Id, QuickMap},
    rules::{BySeat, Rules, Seat},
};

/// A tournament that found its champion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TournamentResult {
    pub(crate) id: Id,
    /// Shared by the endings of one tournament that was played on in two places.
    pub(crate) origin: Id,
    pub(crate) players: BySeat<Player>,
    /// When it was won, in milliseconds since 1970.
    pub at: u64,
    /// The rules that it started under.
    pub rules: Rules,
    /// The rounds that each seat won.
    pub score: BySeat<u8>,
}

impl TournamentResult {
    /// The seat that won.
    pub fn champion(&self) -> Seat {
        if self.score[Seat::Bee] > self.score[Seat::Sunflower] { Seat::Bee } else { Seat::Sunflower }
    }
}

/// A cup that found its winner. Its id is its final's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Trophy {
    pub id: Id,
    pub at: u64,
    pub winner: Person,
}

/// All that has been won. Each is held under its id, so none can count twice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Record {
    pub results: QuickMap<Id, TournamentResult>,
    /// In the order of their ids.
    trophies: Vec<Trophy>,
}

impl Record {
    pub fn trophies(&self) -> &[Trophy] {
        &self.trophies
    }

    pub fn trophy(&self, id: Id) -> Option<&Trophy> {
        self.trophies.get(self.place_of(id).ok()?)
    }

    /// Replaces or removes the trophy with an id.
    pub fn set_trophy(&mut self, id: Id, trophy: Option<Trophy>) {
        let place = self.place_of(id);
        let at = place.unwrap_or_else(|at| at);
        if place.is_ok() {
            self.trophies.remove(at);
        }
        if let Some(trophy) = trophy {
            self.trophies.insert(at, trophy);
        }
    }

    fn place_of(&self, id: Id) -> Result<usize, usize> {
        self.trophies.binary_search_by_key(&id, |trophy| trophy.id)
    }
}
