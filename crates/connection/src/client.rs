//! One match's connection to the broker, as a state machine. Times are in milliseconds.

use crate::{
    Parcel, Report,
    gate::Gate,
    mqtt::{self, Frame, Packet, Reader},
    seal::{Seal, random},
};

/// A connection that has been quiet this long is pinged.
const QUIET: u64 = 5_000;
/// One that has been silent this long is dead, whatever the socket says.
const SILENT: u64 = 10_000;
const FIRST_RETRY: u64 = 500;
const SLOWEST_RETRY: u64 = 4_000;

/// What a [`Client`] wants done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    /// Open a WebSocket with the subprotocol `mqtt`, in place of any other.
    Dial,
    /// Send a binary frame.
    Write(Vec<u8>),
    /// Close the socket, and pass on nothing more from it.
    HangUp,
    /// Tell the page.
    Report(Report),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Resting { since: u64, pause: u64 },
    Dialling,
    Greeting,
    Online,
}

/// Connects, subscribes, seals, opens, and connects again whenever it must.
pub struct Client {
    seal: Seal,
    gate: Gate,
    reader: Reader,
    stage: Stage,
    retry: u64,
    heard_at: u64,
    wrote_at: u64,
}

impl Client {
    /// A client that dials on its first [`Client::tick`].
    pub fn new(secret: &str) -> Option<Self> {
        Some(Self {
            seal: Seal::new(secret)?,
            gate: Gate::default(),
            reader: Reader::new(),
            stage: Stage::Resting { since: 0, pause: 0 },
            retry: FIRST_RETRY,
            heard_at: 0,
            wrote_at: 0,
        })
    }

    /// To be called about once a second. A clock that is set back counts as time passed.
    pub fn tick(&mut self, now: u64) -> Vec<Output> {
        match self.stage {
            Stage::Resting { since, pause } if now.abs_diff(since) >= pause => self.dial(now),
            Stage::Resting { .. } => Vec::new(),
            _ if now.abs_diff(self.heard_at) >= SILENT => self.closed(now),
            Stage::Online if now.abs_diff(self.wrote_at) >= QUIET => self.write(mqtt::ping(), now),
            _ => Vec::new(),
        }
    }

    /// Gives up the present connection, if any, and makes another at once.
    pub fn redial(&mut self, now: u64) -> Vec<Output> {
        [self.closed(now), self.dial(now)].concat()
    }

    /// The socket has opened.
    pub fn opened(&mut self, now: u64) -> Vec<Output> {
        // A new id each time: a cluster may hold the old one's session on a node that has died.
        let Some(id) = random().map(u64::from_be_bytes) else { return self.closed(now) };
        self.stage = Stage::Greeting;
        self.write(mqtt::connect(&format!("bee{id:016x}"), &self.seal.topic), now)
    }

    /// The socket has closed, or could not be opened.
    pub fn closed(&mut self, now: u64) -> Vec<Output> {
        // Spread out, so that a restarted broker is not met by everyone at once.
        let spread = random().map_or(0, u64::from_be_bytes) % self.retry;
        self.stage = Stage::Resting { since: now, pause: self.retry / 2 + spread };
        self.retry = (self.retry * 2).min(SLOWEST_RETRY);
        vec![Output::HangUp, Output::Report(Report::Offline)]
    }

    /// A frame has come from the socket.
    pub fn received(&mut self, frame: &[u8], now: u64) -> Vec<Output> {
        let Ok(packets) = self.reader.read(frame) else { return self.closed(now) };
        self.heard_at = now;
        packets.into_iter().flat_map(|packet| self.take(packet, now)).collect()
    }

    /// Seals and publishes a message. Without a connection it is dropped.
    pub fn send(&mut self, parcel: &Parcel, now: u64) -> Vec<Output> {
        match self.seal.close(&parcel.bytes).filter(|_| self.stage == Stage::Online) {
            Some(sealed) => self.write(mqtt::publish(&self.seal.topic, parcel.slot, sealed), now),
            None => Vec::new(),
        }
    }

    fn take(&mut self, packet: Packet, now: u64) -> Vec<Output> {
        match packet {
            Packet::Accepted => self.write(mqtt::subscribe(&self.seal.topic), now),
            Packet::Subscribed => {
                (self.stage, self.retry) = (Stage::Online, FIRST_RETRY);
                vec![Output::Report(Report::Online)]
            }
            Packet::Published(publish) => {
                let report = self.gate.admit(publish.payload().as_slice(), &self.seal, now);
                report.map(Output::Report).into_iter().collect()
            }
            Packet::Other => Vec::new(),
        }
    }

    fn dial(&mut self, now: u64) -> Vec<Output> {
        (self.stage, self.reader, self.heard_at) = (Stage::Dialling, Reader::new(), now);
        vec![Output::Dial]
    }

    fn write(&mut self, frame: Frame, now: u64) -> Vec<Output> {
        self.wrote_at = now;
        frame.map_or_else(|_| self.closed(now), |frame| vec![Output::Write(frame)])
    }
}
