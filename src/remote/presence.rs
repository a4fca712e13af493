//! Whether anyone is at the other end now. Times are in milliseconds.

use super::packet::Beat;

const HEARTBEAT: u64 = 4_000;
/// Two heartbeats may be lost before a friend is away.
const PATIENCE: u64 = 13_000;
/// How long a friend has to answer, when the broker says that someone has gone.
const GRACE: u64 = 1_500;
/// An echo older than this proves nothing.
const ECHO_LIFE: u64 = 30_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pulse {
    sent_at: u64,
    echo: Option<u64>,
    /// When the friend was last known to be there, and for how long that holds.
    proof: Option<(u64, u64)>,
}

impl Pulse {
    pub fn is_live(&self) -> bool {
        self.proof.is_some()
    }

    pub fn lose(&mut self) {
        self.proof = None;
    }

    pub fn age(&mut self, now: u64) {
        self.proof = self.proof.filter(|&(at, life)| now.abs_diff(at) < life);
    }

    /// The word that someone has gone may be about a watcher or a second tab, or be a stranger's lie.
    pub fn doubt(&mut self, now: u64) {
        self.proof = self.proof.map(|proof| if proof.1 == GRACE { proof } else { (now, GRACE) });
    }

    /// Takes the friend's beat, and returns whether it was made just now.
    pub fn hear(&mut self, beat: Beat, now: u64) -> bool {
        let is_fresh = beat.echo.and_then(|echo| now.checked_sub(echo)).is_some_and(|age| age < ECHO_LIFE);
        if is_fresh || !self.is_live() {
            self.echo = Some(beat.sent);
        }
        if is_fresh {
            self.proof = Some((now, PATIENCE));
        }
        is_fresh
    }

    /// A watcher gets no echo, and takes the players' word that they hear each other.
    pub fn overhear(&mut self, beat: Beat, now: u64) -> bool {
        self.proof = (!beat.calling).then_some((now, PATIENCE));
        self.is_live()
    }

    pub fn is_due(&self, now: u64) -> bool {
        now.abs_diff(self.sent_at) >= HEARTBEAT
    }

    pub fn beat(&mut self, now: u64) -> Beat {
        self.sent_at = now;
        Beat { sent: now, echo: self.echo, calling: self.proof.is_none_or(|(_, life)| life == GRACE) }
    }
}
