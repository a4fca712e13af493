//! What the two players share: who holds the seats, and what each seat has said.

use rules::{BySeat, Seat};
use serde::{Deserialize, Serialize};

use super::{
    Invitation, ProtocolError,
    replay::Replay,
    seat_log::{PublicKey, SeatLog},
};
use crate::tournament::Tournament;

/// Gives a seat to a key. See [`grants`](super::grants).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grant {
    pub seat: Seat,
    pub key: PublicKey,
    pub signature: Vec<u8>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameLog {
    pub grants: Vec<Grant>,
    pub seats: BySeat<Option<SeatLog>>,
}

impl GameLog {
    /// The key that the seat was last granted to.
    pub fn holder(&self, seat: Seat) -> Option<&PublicKey> {
        self.grants.iter().rfind(|grant| grant.seat == seat).map(|grant| &grant.key)
    }

    /// The seat that a key holds, or has claimed while the inviter has granted it to nobody.
    pub fn seat_of(&self, key: &[u8]) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.occupant(seat).is_some_and(|occupant| occupant == key))
    }

    /// The seat of the key that starts so.
    pub fn seat_of_sender(&self, start: &[u8]) -> Option<Seat> {
        let is_sender = |key: &PublicKey| !start.is_empty() && key.starts_with(start);
        Seat::ALL.into_iter().find(|&seat| self.occupant(seat).is_some_and(is_sender))
    }

    /// The key that holds a seat, or else the one that has claimed it.
    pub fn occupant(&self, seat: Seat) -> Option<&PublicKey> {
        let claimant = self.seats[seat].as_ref().map(|log| &log.signer);
        self.holder(seat).or(claimant)
    }

    /// Whether a seat has been granted more than once.
    pub fn has_moved(&self, seat: Seat) -> bool {
        self.grants.iter().filter(|grant| grant.seat == seat).count() > 1
    }

    /// The number of the latest tournament that either seat has come to.
    pub fn latest(&self) -> u32 {
        self.seats.0.iter().flatten().map(|log| log.current.number).max().unwrap_or(0)
    }

    /// Plays a tournament through, for at most so many rounds.
    pub fn replay(
        &self,
        invitation: &Invitation,
        number: u32,
        rounds: usize,
    ) -> Result<Replay, ProtocolError> {
        let acts = BySeat::new(|seat| {
            let part = self.seats[seat].as_ref().and_then(|log| log.part(number));
            part.map(|part| part.acts.as_slice()).unwrap_or_default()
        });
        let has_gone_on =
            |seat: Seat| self.seats[seat].as_ref().is_some_and(|log| log.current.number > number);
        let gone_on = Seat::ALL.into_iter().find(|&seat| has_gone_on(seat) && !has_gone_on(seat.other()));
        let opener = Seat::ALL[number as usize % 2];
        Replay::of(Tournament::first_to(invitation.goal, invitation.rules, opener), acts, rounds, gone_on)
    }
}
