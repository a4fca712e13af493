//! What the two players share: who holds the seats, and what each seat has said.

use rules::{BySeat, Rules, Seat};
use serde::{Deserialize, Serialize};

use super::{
    ProtocolError,
    replay::Replay,
    seat_log::{PublicKey, SeatLog},
};

/// Gives a seat to a key. The first is the inviter's own, and the invitation vouches for it. Each later
/// one is signed by the holder of the other seat.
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
        let claimant = |seat: Seat| self.seats[seat].as_ref().map(|log| &log.signer);
        Seat::ALL.into_iter().find(|&seat| self.holder(seat).or(claimant(seat)).is_some_and(|own| own == key))
    }

    /// The number of the latest tournament that either seat has come to.
    pub fn latest(&self) -> u32 {
        self.seats.0.iter().flatten().map(|log| log.current.number).max().unwrap_or(0)
    }

    /// Plays a tournament through, for at most so many rounds.
    pub fn replay(&self, rules: Rules, number: u32, rounds: usize) -> Result<Replay, ProtocolError> {
        let acts = |seat: Seat| Some(&*self.seats[seat].as_ref()?.part(number)?.acts);
        let has_gone_on =
            |seat: Seat| self.seats[seat].as_ref().is_some_and(|log| log.current.number > number);
        let gone_on = Seat::ALL.into_iter().find(|&seat| has_gone_on(seat) && !has_gone_on(seat.other()));
        Replay::of(rules, number, BySeat::new(|seat| acts(seat).unwrap_or_default()), rounds, gone_on)
    }
}
