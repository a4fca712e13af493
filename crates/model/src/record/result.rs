use rules::{BySeat, Rules, Seat};
use serde::{Deserialize, Serialize};

use crate::{
    id::Id,
    people::{Person, Player},
    tournament::ROUNDS_TO_WIN,
};

/// A tournament that found its champion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TournamentResult {
    /// Every tab gives the same ending the same id, so it counts once.
    pub id: Id,
    /// The game that it finished, or in an event the pairing. One that was carried to another device can
    /// have two endings.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<Id>,
    /// When it was won, in milliseconds since 1970.
    pub at: u64,
    /// What to sort it by in place of `at`, if the clock had been set back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub order: Option<u64>,
    /// The rules that it started under.
    pub rules: Rules,
    /// Who had each seat.
    pub players: BySeat<Player>,
    /// The rounds that each seat won.
    pub score: BySeat<u8>,
    /// It was played at a desk and entered in an event, so its score says only who won.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_entered: bool,
}

impl TournamentResult {
    /// The seat that won.
    pub fn champion(&self) -> Seat {
        if self.score[Seat::Bee] > self.score[Seat::Sunflower] { Seat::Bee } else { Seat::Sunflower }
    }

    /// The game or the pairing that it decided. An entered result has its pairing's id for its own.
    pub fn decided(&self) -> Option<Id> {
        if self.is_entered { Some(self.id) } else { self.game }
    }

    /// Greater for a result that came later.
    pub fn order(&self) -> u64 {
        self.order.unwrap_or(self.at)
    }

    /// The field that cannot be right, if there is one.
    pub fn impossible_field(&self) -> Option<&'static str> {
        let (BySeat([bee, sunflower]), BySeat([one, other])) = (self.score, self.players);
        if bee == sunflower || bee.max(sunflower) > ROUNDS_TO_WIN {
            Some("score")
        } else {
            (one == other || one.person().or(other.person()).is_none()).then_some("players")
        }
    }
}

/// A cup that found its winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trophy {
    /// One for each cup. Removing a result with the same id removes the trophy too.
    pub id: Id,
    /// When it was won.
    pub at: u64,
    /// Who won it.
    pub winner: Person,
}
