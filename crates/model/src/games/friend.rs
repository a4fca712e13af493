//! A game with a friend.

use rules::{BySeat, Rules, Seat};
use serde::{Deserialize, Serialize};

use crate::{
    people::Person,
    remote::{RemoteGame, Role, usual_goal},
    tournament::Tournament,
};

/// What this browser keeps of a game with a friend. The tournament is replayed from its log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FriendGame {
    /// Who has each seat, in this browser's record.
    pub people: BySeat<Person>,
    pub(crate) stage: Stage,
    /// The number and score of each result in the log that has been entered in the record.
    pub(crate) filed: Vec<(u32, BySeat<u8>)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Stage {
    /// It waits for its invitation. Making one takes the code for signing, which is loaded late.
    /// The last value is the rounds that make a champion.
    Planned(Rules, Seat, #[serde(default = "usual_goal")] u8),
    Invited(Box<RemoteGame>),
}

impl FriendGame {
    /// What the protocol keeps, once there is an invitation.
    pub fn remote(&self) -> Option<&RemoteGame> {
        if let Stage::Invited(remote) = &self.stage { Some(remote) } else { None }
    }

    pub(crate) fn remote_mut(&mut self) -> Option<&mut RemoteGame> {
        if let Stage::Invited(remote) = &mut self.stage { Some(remote) } else { None }
    }

    /// The seat of the person at this screen, unless they only watch.
    pub fn side(&self) -> Option<Seat> {
        match &self.stage {
            Stage::Planned(_, side, _) => Some(*side),
            Stage::Invited(remote) => remote.seat(),
        }
    }

    /// The tournament on the board.
    pub(crate) fn replay(&self) -> Option<Tournament> {
        match &self.stage {
            Stage::Planned(rules, _, goal) => Some(Tournament::first_to(*goal, *rules, Seat::Bee)),
            Stage::Invited(remote) => remote.tournament().ok(),
        }
    }

    /// Whether it stays in `Games` when another is started. It does for as long as its key is of use,
    /// so also after a champion: either player may begin a rematch. One who has lost a seat is told there.
    pub(crate) fn is_under_way(&self) -> bool {
        self.remote().is_some_and(|remote| remote.role != Role::Watcher || remote.request.is_some())
    }
}
