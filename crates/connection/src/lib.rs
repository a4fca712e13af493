//! The wire of remote play: one connection to a stock MQTT broker, for all the games of a tab.
//!
//! It knows nothing of the game, and its messages are sealed before they reach it. The page gives
//! [`Order`]s to a Web Worker and gets [`Report`]s back. The worker lends a socket and a clock to a
//! `Client`, which does no input or output of its own.

mod port;
pub use port::{Order, Outage, Parcel, QrCode, Report, Route};

#[cfg(feature = "client")]
mod client;
#[cfg(feature = "client")]
mod mqtt;
#[cfg(feature = "client")]
mod qr;

#[cfg(feature = "client")]
pub use client::{Client, Output};
