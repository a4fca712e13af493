//! The connection to the broker, as a state machine. Times are in milliseconds.

use crate::{
    Outage, Parcel, Report, Route,
    mqtt::{self, BrokerPacket, Frame, Reader},
};

/// A connection that has been quiet this long is pinged.
const QUIET: u64 = 5_000;
/// One that has been silent this long is dead, whatever the socket says.
const SILENT: u64 = 10_000;
const FIRST_RETRY: u64 = 500;
/// The pause before dialling again doubles at most this often.
const DOUBLINGS: u32 = 3;

/// What a [`Client`] wants done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    /// Open a WebSocket to this address with the subprotocol `mqtt`, in place of any other.
    Dial(String),
    /// Send a binary frame.
    Write(Vec<u8>),
    /// Close the socket, and pass on nothing more from it.
    HangUp,
    /// Tell the page.
    Report(Report),
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum ClientStage {
    /// There is nothing to listen to.
    #[default]
    Idle,
    Resting {
        since: u64,
        pause: u64,
    },
    Dialling,
    Greeting,
    Subscribing,
    Online,
}

/// Connects, subscribes, and connects again whenever it must.
#[derive(Default)]
pub struct Client {
    route: Route,
    reader: Reader,
    stage: ClientStage,
    failures: u32,
    heard_at: u64,
    wrote_at: u64,
    /// The second in which a will was last passed on.
    parted_in: Option<u64>,
}

impl Client {
    /// Connects afresh by a new route. MQTT has no other way to change a connection's will.
    pub fn connect(&mut self, route: Route, now: u64) -> Vec<Output> {
        self.route = route;
        [vec![Output::HangUp], self.dial(now)].concat()
    }

    /// To be called about once a second. A clock that is set back counts as time passed.
    pub fn tick(&mut self, now: u64) -> Vec<Output> {
        match self.stage {
            ClientStage::Resting { since, pause } if now.abs_diff(since) >= pause => self.dial(now),
            ClientStage::Idle | ClientStage::Resting { .. } => Vec::new(),
            _ if now.abs_diff(self.heard_at) >= SILENT => self.closed(now),
            ClientStage::Online if now.abs_diff(self.wrote_at.min(self.heard_at)) >= QUIET => {
                self.write(mqtt::ping(), now)
            }
            _ => Vec::new(),
        }
    }

    /// Gives up the present connection, if any, and makes another at once.
    pub fn redial(&mut self, now: u64) -> Vec<Output> {
        if self.stage == ClientStage::Idle { Vec::new() } else { [self.closed(now), self.dial(now)].concat() }
    }

    /// The socket has opened.
    pub fn opened(&mut self, now: u64) -> Vec<Output> {
        // A new id each time: a cluster may hold the old one's session on a node that has died.
        let Ok(id) = getrandom::u64() else { return self.closed(now) };
        self.stage = ClientStage::Greeting;
        self.write(mqtt::connect(&format!("bee{id:016x}"), &self.route), now)
    }

    /// The socket has closed, or could not be opened.
    pub fn closed(&mut self, now: u64) -> Vec<Output> {
        self.rest(Outage::Unreachable, now)
    }

    /// A frame has come from the socket.
    pub fn received(&mut self, frame: &[u8], now: u64) -> Vec<Output> {
        let Ok(packets) = self.reader.read(frame) else { return self.closed(now) };
        self.heard_at = now;
        packets.into_iter().flat_map(|packet| self.take(packet, now)).collect()
    }

    /// Publishes a message. Without a connection it is dropped.
    pub fn send(&mut self, parcel: Parcel, now: u64) -> Vec<Output> {
        if self.stage == ClientStage::Online { self.write(mqtt::publish(parcel), now) } else { Vec::new() }
    }

    fn take(&mut self, packet: BrokerPacket, now: u64) -> Vec<Output> {
        match (packet, self.stage) {
            (BrokerPacket::Accepted, ClientStage::Greeting) => {
                self.stage = ClientStage::Subscribing;
                self.write(mqtt::subscribe(&self.route.topics), now)
            }
            (BrokerPacket::Subscribed(granted), ClientStage::Subscribing) => {
                self.stage = ClientStage::Online;
                self.failures = 0;
                let refused = self.route.topics.iter().zip(granted).filter(|(_, is_granted)| !is_granted);
                let refusals = refused.map(|(topic, _)| Report::Refused(topic.clone()));
                [Report::Online].into_iter().chain(refusals).map(Output::Report).collect()
            }
            (BrokerPacket::Refused, _) => self.rest(Outage::Refused, now),
            (BrokerPacket::Published(publish), _) => {
                match self.report(publish.topic_name(), publish.payload().as_slice(), now) {
                    Some(report) => vec![Output::Report(report)],
                    None => Vec::new(),
                }
            }
            _ => Vec::new(),
        }
    }

    /// What to tell the page about a published message, if anything.
    fn report(&mut self, name: &str, payload: &[u8], now: u64) -> Option<Report> {
        // An empty message only erases a retained one.
        if payload.is_empty() {
            return None;
        }
        let (topic, level) = name.rsplit_once('/')?;
        if payload == mqtt::WILL.as_bytes() {
            // Anyone can fake a will, so pass on at most one a second, and only for the open game.
            let second = now / 1000;
            if self.route.present.as_deref() != Some(topic) || self.parted_in == Some(second) {
                return None;
            }
            self.parted_in = Some(second);
            return Some(Report::Parted(topic.into()));
        }
        let slot = if level == mqtt::LIVE { None } else { Some(level.parse().ok()?) };
        Some(Report::Heard(Parcel { topic: topic.into(), slot, payload: payload.into() }))
    }

    fn rest(&mut self, outage: Outage, now: u64) -> Vec<Output> {
        // Spread out, so that a restarted broker is not met by everyone at once.
        let retry = FIRST_RETRY << self.failures;
        self.stage =
            ClientStage::Resting { since: now, pause: retry / 2 + getrandom::u64().unwrap_or(0) % retry };
        self.failures = DOUBLINGS.min(self.failures + 1);
        vec![Output::HangUp, Output::Report(Report::Lost(outage))]
    }

    fn dial(&mut self, now: u64) -> Vec<Output> {
        self.reader = Reader::default();
        self.heard_at = now;
        if self.route.topics.is_empty() {
            self.stage = ClientStage::Idle;
            return Vec::new();
        }
        self.stage = ClientStage::Dialling;
        vec![Output::Dial(self.route.url.clone())]
    }

    fn write(&mut self, frame: Frame, now: u64) -> Vec<Output> {
        self.wrote_at = now;
        match frame {
            Ok(frame) => vec![Output::Write(frame)],
            Err(_) => self.closed(now),
        }
    }
}
