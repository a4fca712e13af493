use rules::{BySeat, Rules, Seat};
use serde::{Deserialize, Serialize};

use crate::{
    id::Id,
    people::{Person, Player},
};

/// A tournament that found its champion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TournamentResult {
    /// It has this id on every device.
    pub id: Id,
    /// When it was won, in milliseconds since 1970.
    pub at: u64,
    /// Greater for a result that came later, even if the clock had been set back.
    pub order: u64,
    /// The rules that it started under.
    pub rules: Rules,
    /// Who had each seat.
    pub players: BySeat<Player>,
    /// The rounds that each seat won.
    pub score: BySeat<u8>,
    /// It was played at a desk and entered in an event, so its score says only who won.
    pub is_entered: bool,
}

impl TournamentResult {
    /// The seat that won.
    pub fn champion(&self) -> Seat {
        if self.score[Seat::Bee] > self.score[Seat::Sunflower] { Seat::Bee } else { Seat::Sunflower }
    }
}

/// What a cup's or a league's winner gets. Those who share a league have one each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trophy {
    /// The event's id.
    pub id: Id,
    /// When it was won.
    pub at: u64,
    /// Who won it.
    pub winner: Person,
}
