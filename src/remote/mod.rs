//! The protocol by which two screens play one match.
//!
//! Each side plays its own moves on its own table. A [`Remote`] writes them
//! into a ledger of the whole match, sends that ledger whenever it changes, and
//! joins it with the friend's. Joining gives the same in any order and any
//! number of times, so the network may lose, double or reorder what it likes.
//!
//! Sealing and carrying the messages is the `link` crate's work.

mod error;
mod game_log;
mod invitation;
mod machine;
mod packet;
mod presence;
mod remote_game;
mod round_log;
mod status;
mod table;

pub use error::ProtocolError;
pub use invitation::{Invitation, InvitationError};
pub use machine::{Input, Outgoing, Remote};
pub use packet::{MESSAGE_LIMIT, Reaction};
pub use round_log::Motion;
pub use status::{Consent, Presence, Role, Status};
pub use table::{invite, join};
