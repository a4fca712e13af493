//! Whether anyone is at the other end now. Times are in milliseconds.

use rules::{BySeat, Seat};

use super::{Reaction, packet::Beat};

const HEARTBEAT: u64 = 4_000;
/// Two heartbeats may be lost before a friend is away.
const PATIENCE: u64 = 13_000;
/// How long a friend has to answer, when the broker says that someone has gone.
const GRACE: u64 = 1_500;
/// An echo older than this proves nothing.
const ECHO_LIFE: u64 = 30_000;
/// How long a reaction shows.
const REACTION_LIFE: u64 = 3_000;
/// The least time between two reactions of one seat.
const REACTION_GAP: u64 = 1_000;

/// Whether the friend is there; or, for a watcher, both players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// Nothing has come from the other seat yet.
    Waiting,
    /// They have the game open.
    Live,
    /// They do not, as far as this tab can tell.
    Away,
    /// The player of this seat has ended the game.
    Left(Seat),
}

/// The heartbeats that one tab sends and hears.
#[derive(Clone, Debug, Default)]
pub struct Pulse {
    sent_at: Option<u64>,
    echo: Option<u64>,
    /// When each seat was last known to be there, and for how long that holds.
    proofs: BySeat<Option<(u64, u64)>>,
    /// Each seat's reaction, and when it came.
    pub reactions: BySeat<Option<(Reaction, u64)>>,
}

impl Pulse {
    pub fn is_live(&self, seat: Seat) -> bool {
        self.proofs[seat].is_some()
    }

    /// Drops the proofs and the reactions that have expired.
    pub fn age(&mut self, now: u64) {
        for seat in Seat::ALL {
            self.proofs[seat].take_if(|&mut (at, life)| now.abs_diff(at) >= life);
            self.reactions[seat].take_if(|&mut (_, at)| now.abs_diff(at) >= REACTION_LIFE);
        }
    }

    /// The broker says that someone has gone. That may be a watcher, a second tab or a stranger's lie, so
    /// each seat gets [`GRACE`] in which to prove that it is still there.
    pub fn doubt(&mut self, now: u64) {
        for seat in Seat::ALL {
            if self.proofs[seat].is_some_and(|(_, life)| life != GRACE) {
                self.proofs[seat] = Some((now, GRACE));
            }
        }
    }

    /// Takes a seat's heartbeat. A player believes it only if it echoes a recent time of their own. Nobody
    /// echoes a watcher's time, so a watcher believes every heartbeat.
    pub fn hear(&mut self, seat: Seat, beat: Beat, is_watcher: bool, now: u64) {
        let is_echo = beat.echo.and_then(|echo| now.checked_sub(echo)).is_some_and(|age| age < ECHO_LIFE);
        if is_echo || !self.is_live(seat) {
            self.echo = Some(beat.sent);
        }
        if is_echo || is_watcher {
            self.proofs[seat] = Some((now, PATIENCE));
            if let Some(reaction) = beat.reaction {
                self.react(seat, reaction, now);
            }
        }
    }

    /// Shows a reaction, unless it comes too soon after the last. Returns whether it is shown.
    pub fn react(&mut self, seat: Seat, reaction: Reaction, now: u64) -> bool {
        if self.reactions[seat].is_some_and(|(_, at)| now.abs_diff(at) < REACTION_GAP) {
            return false;
        }
        self.reactions[seat] = Some((reaction, now));
        true
    }

    /// Whether to send a heartbeat now. A watcher sends only one, which prompts the players to answer.
    pub fn is_due(&self, is_watcher: bool, now: u64) -> bool {
        self.sent_at.is_none_or(|at| !is_watcher && now.abs_diff(at) >= HEARTBEAT)
    }

    pub fn beat(&mut self, friend: Option<Seat>, reaction: Option<Reaction>, now: u64) -> Beat {
        self.sent_at = Some(now);
        let is_calling = friend.and_then(|seat| self.proofs[seat]).is_none_or(|(_, life)| life == GRACE);
        Beat { sent: now, echo: self.echo, is_calling, reaction }
    }
}
