//! The protocol by which two browsers play one game, together or days apart. See `docs/remote.md`.
//!
//! Each seat writes only its own `SeatLog`, and signs it. The tournament is replayed
//! from the two. Combining two copies gives the same in any order and any number of times, so a relay
//! may lose, double or reorder messages, and move links may be opened in any order.
//!
//! [`RemoteGame`] is what a browser stores, and what its player acts on. A [`Peer`] exchanges it with the
//! friend through a relay, and a [`Link`] carries it without one. [`NextStep`] says what the player does next.

mod act;
mod cipher;
mod combine;
mod error;
mod fork;
mod game_log;
mod grants;
mod invitation;
mod link;
mod outbox;
mod packet;
mod peer;
mod presence;
mod reaction;
mod reminders;
mod remote_game;
mod replay;
mod seat_log;
pub mod seats;
mod signing;
mod status;
mod step;
mod upkeep;

pub use act::Motion;
pub(crate) use act::{Declaration, SeatAct};
pub use cipher::Cipher;
pub use error::{ActError, ProtocolError};
pub(crate) use game_log::GameLog;
pub use invitation::Invitation;
pub(crate) use invitation::usual_goal;
pub use link::{FriendLinkError, LINK_LIMIT, Link, Opened};
pub use outbox::{Outgoing, SLOTS};
pub use packet::MESSAGE_LIMIT;
pub use peer::{Attention, Input, Peer};
pub use presence::Presence;
pub use reaction::Reaction;
pub(crate) use reminders::Reminders;
pub use reminders::{Errand, Mishap, has_news_for_friend, note_link_sent};
pub use remote_game::{RemoteGame, Role};
pub use seat_log::PeerInfo;
pub(crate) use seat_log::{Part, SeatLog};
pub use signing::Seed;
pub use status::{Consent, SeatRequest, Status, is_undecided, results};
pub use step::{NextStep, awaits_player};
pub use upkeep::is_behind;
