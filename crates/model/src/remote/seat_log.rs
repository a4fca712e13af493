//! All that one seat has said. Only that seat writes it.

use serde::{Deserialize, Serialize};

use super::act::{self, SeatAct};
use crate::id::Id;

/// An Ed25519 public key.
pub type PublicKey = Vec<u8>;

/// A player, as they present themselves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PeerInfo {
    /// Tells this person from other friends, in the record.
    pub person: Id,
    /// What they are called.
    pub name: String,
}

/// A seat's acts in one tournament.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Part {
    /// The tournament's number. The bee opens an even one.
    pub number: u32,
    #[serde(with = "act::packed")]
    pub acts: Vec<SeatAct>,
}

impl Part {
    /// In bytes: the size at which a seat may only resign, so that a message always fits a relay.
    pub const FULL: usize = 2400;
    /// The largest size that is accepted. It leaves a full part room to resign each round.
    pub const LIMIT: usize = Self::FULL + 100;

    pub fn size(&self) -> usize {
        self.acts.iter().map(|act| act.size()).sum()
    }

    /// How many rounds the seat has come to.
    pub fn rounds(&self) -> usize {
        1 + self.acts.iter().filter(|&&act| act == SeatAct::NextRound).count()
    }
}

/// A place in a seat's log: a tournament's number, and a count of the acts in it.
pub type LogPosition = (u32, usize);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatLog {
    pub profile: PeerInfo,
    /// The player has ended the game.
    pub has_left: bool,
    /// Counts changes to the two above, so that a late message does not undo one.
    pub edition: u32,
    /// The tournament before, so that a browser which has lost its end can take that back.
    pub earlier: Option<Part>,
    pub current: Part,
    /// How much of the friend's log has been on this player's screen.
    pub seen: LogPosition,
    pub signer: PublicKey,
    /// Empty from a change until the log is next sent.
    pub signature: Vec<u8>,
}

impl SeatLog {
    pub fn new(profile: PeerInfo) -> Self {
        Self {
            profile,
            has_left: false,
            edition: 0,
            earlier: None,
            current: Part::default(),
            seen: (0, 0),
            signer: PublicKey::new(),
            signature: Vec::new(),
        }
    }

    pub fn parts(&self) -> impl Iterator<Item = &Part> {
        self.earlier.iter().chain([&self.current])
    }

    pub fn part(&self, number: u32) -> Option<&Part> {
        self.parts().find(|part| part.number == number)
    }

    pub fn part_mut(&mut self, number: u32) -> Option<&mut Part> {
        self.earlier.iter_mut().chain([&mut self.current]).find(|part| part.number == number)
    }

    /// Grows with every change, so of two copies the later has the greater.
    pub fn version(&self) -> impl Ord + use<> {
        (self.current.number, self.current.acts.len(), self.seen, self.edition, self.earlier.is_none())
    }

    /// The position just after the last act that the friend needs to see, which is any but `NextRound`.
    pub fn last_word(&self) -> Option<LogPosition> {
        let mut last = None;
        for part in self.parts() {
            if let Some(index) = part.acts.iter().rposition(|&act| act != SeatAct::NextRound) {
                last = Some((part.number, index + 1));
            }
        }
        last
    }

    /// Whether the player has seen all that the other has to tell.
    pub fn has_seen(&self, other: &Self) -> bool {
        other.last_word().is_none_or(|word| word <= self.seen)
    }
}
