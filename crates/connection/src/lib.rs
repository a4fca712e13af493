//! The wire of remote play: sealed messages through a stock MQTT broker.
//!
//! It knows nothing of the game. The page gives [`Order`]s to a Web Worker and
//! gets [`Report`]s back. The worker lends a socket and a clock to a `Client`,
//! which does no input or output of its own.

mod port;
pub use port::{Order, Parcel, QrCode, Report};

#[cfg(feature = "client")]
mod client;
#[cfg(feature = "client")]
mod gate;
#[cfg(feature = "client")]
mod mqtt;
#[cfg(feature = "client")]
mod qr;
#[cfg(feature = "client")]
mod seal;

#[cfg(feature = "client")]
pub use client::{Client, Output};
