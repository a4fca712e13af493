//! What the page and the worker say to each other.

use serde::{Deserialize, Serialize};

/// From the page to the worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    /// Connects in place of any other connection, and keeps connecting for as long as the worker lives.
    Connect(Route),
    /// Publishes a message, or drops it if there is no connection.
    Send(Parcel),
    /// The device's network has changed, so the connection is made afresh.
    Redial,
    /// Draws a link as a QR code.
    Draw(String),
}

/// Where to connect, and what to listen to.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Route {
    /// The broker's WebSocket address.
    pub url: String,
    /// A user name and a password, if the broker wants them.
    pub login: Option<(String, String)>,
    /// One for each game, the most wanted first, as a broker may allow only so many. With none, nothing connects.
    pub topics: Vec<String>,
    /// The topic of the game that is open. When the connection ends, the broker publishes its will there.
    pub present: Option<String>,
}

/// A message to publish.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Parcel {
    /// The game's topic.
    pub topic: String,
    /// Asks the broker to keep it for whoever connects later, in place of the last in that slot.
    pub slot: Option<u8>,
    /// The message. An empty one erases its slot.
    pub payload: Vec<u8>,
}

/// From the worker to the page.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Report {
    /// The worker has started, and takes orders.
    Ready,
    /// A link, and its code.
    Drawn(String, QrCode),
    /// Messages now pass, on the topics of the latest [`Route`].
    Online,
    /// Follows [`Report::Online`]: the broker has refused this one topic, so nothing is heard on it.
    Refused(String),
    /// Messages no longer pass.
    Lost(Outage),
    /// A message from anyone at all, perhaps this very client.
    Heard(Parcel),
    /// Someone's connection to this topic has ended. Anyone on the broker can claim so.
    Parted(String),
    /// A second has passed. A hidden page's own timers may be slowed to one a minute.
    Tick,
}

/// Why no messages pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outage {
    /// The broker does not answer, or not in MQTT.
    Unreachable,
    /// The broker has turned down the login, or every subscription.
    Refused,
}

/// A QR code, ready for an SVG.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QrCode {
    /// The length of a side, with the margin that scanners need.
    pub size: i32,
    /// Path data that fills the dark modules.
    pub path: String,
}
