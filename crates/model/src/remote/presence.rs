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
/// How long a reaction shows, and the least time between a seat's two.
const REACTION_LIFE: u64 = 3_000;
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

    pub fn age(&mut self, now: u64) {
        self.proofs = self.proofs.map(|proof| proof.filter(|&(at, life)| now.abs_diff(at) < life));
        self.reactions =
            self.reactions.map(|shown| shown.filter(|&(_, at)| now.abs_diff(at) < REACTION_LIFE));
    }

    /// The word that someone has gone may be about a watcher or a second tab, or be a stranger's lie.
    pub fn doubt(&mut self, now: u64) {
        self.proofs =
            self.proofs.map(|proof| proof.map(|proof| if proof.1 == GRACE { proof } else { (now, GRACE) }));
    }

    /// Takes a seat's beat. Nobody echoes a watcher, who takes every beat for fresh.
    pub fn hear(&mut self, seat: Seat, beat: Beat, is_watcher: bool, now: u64) {
        let is_echo = beat.echo.and_then(|echo| now.checked_sub(echo)).is_some_and(|age| age < ECHO_LIFE);
        if is_echo || !self.is_live(seat) {
            self.echo = Some(beat.sent);
        }
        if is_echo || is_watcher {
            self.proofs[seat] = Some((now, PATIENCE));
            beat.reaction.map(|reaction| self.react(seat, reaction, now));
        }
    }

    /// Shows a reaction, unless it comes too soon after the last.
    pub fn react(&mut self, seat: Seat, reaction: Reaction, now: u64) -> Option<Reaction> {
        let shown = &mut self.reactions[seat];
        shown.is_none_or(|(_, at)| now.abs_diff(at) >= REACTION_GAP).then(|| shown.insert((reaction, now)).0)
    }

    /// A watcher calls once, for the players to answer, and is quiet from then on.
    pub fn is_due(&self, is_watcher: bool, now: u64) -> bool {
        self.sent_at.is_none_or(|at| !is_watcher && now.abs_diff(at) >= HEARTBEAT)
    }

    pub fn beat(&mut self, friend: Option<Seat>, reaction: Option<Reaction>, now: u64) -> Beat {
        self.sent_at = Some(now);
        let is_calling = friend.and_then(|seat| self.proofs[seat]).is_none_or(|(_, life)| life == GRACE);
        Beat { sent: now, echo: self.echo, is_calling, reaction }
    }
}
