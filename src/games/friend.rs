//! A game with a friend.
//!
//! SEAM for remote play: replace all of this. Also see `changes/friend.rs` and `save/migrate/friend.rs`.

use serde::{Deserialize, Serialize};

use crate::{
    id::Id,
    people::Person,
    rules::{BySeat, Seat},
    tournament::Tournament,
};

/// What this browser keeps of a game with a friend.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FriendGame {
    /// Who has each seat.
    pub people: BySeat<Person>,
    /// The seat of the person at this screen, unless they only watch.
    pub side: Option<Seat>,
}

impl FriendGame {
    /// The tournament on the board. No copy of it is stored.
    pub(crate) fn replay(&self) -> Option<Tournament> {
        None
    }

    /// Writes down what this screen has just done to the tournament. `None` refuses it.
    pub(crate) fn follow(&mut self, _tournament: &Tournament) -> Option<()> {
        None
    }

    /// The id of the result of the tournament on the board, if this browser keeps one.
    pub(crate) fn result_id(&self) -> Option<Id> {
        None
    }

    /// Whether it stays in `Games` when another is started.
    pub(crate) fn is_under_way(&self) -> bool {
        true
    }
}
