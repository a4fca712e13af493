//! What the page and the worker say to each other.

use serde::{Deserialize, Serialize};

/// From the page to the worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    /// Connects, and keeps connecting for as long as the worker lives.
    Open {
        /// The broker's WebSocket address.
        relay: String,
        /// The text from which the key and the topic are derived.
        secret: String,
        /// The link to draw as a QR code.
        address: String,
    },
    /// Publishes a message, or drops it if there is no connection.
    Send(Parcel),
    /// The device's network has changed, so the connection is made afresh.
    Redial,
}

/// A message to seal and publish.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Parcel {
    /// The message.
    pub bytes: Vec<u8>,
    /// Asks the broker to keep it for whoever connects later, in place of the last in that slot.
    pub slot: Option<u8>,
}

/// From the worker to the page.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Report {
    /// The worker has started, and takes orders.
    Ready,
    /// The link, to be scanned.
    Drawn(QrCode),
    /// Messages now pass.
    Online,
    /// The broker cannot be reached.
    Offline,
    /// A message that was sealed under the same secret, perhaps by this very client.
    Heard(Vec<u8>),
    /// Someone's connection has ended. Anyone on the broker can claim so.
    Parted,
    /// A second has passed. A hidden page's own timers may be slowed to one a minute.
    Tick,
}

/// A QR code, ready for an SVG.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QrCode {
    /// The length of a side, with the margin that scanners need.
    pub size: i32,
    /// Path data that fills the dark modules.
    pub path: String,
}
