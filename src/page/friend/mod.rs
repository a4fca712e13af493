//! Games with friends on other screens. The library's `remote` decides what happens in them; the [`Hub`]
//! runs it for each, and [`Friends`] keeps what one tab shows of that.

mod actions;
mod hub;
mod intent;
mod joining;
mod overview;
mod request;
mod state;
#[cfg(test)]
mod tests;
pub mod words;

pub use actions::{FriendActionsView, motion_of};
pub use hub::{Connection, Hub};
pub use intent::{FriendEffect, FriendIntent};
pub use joining::{JoinIntent, Joining};
pub use overview::{Farewell, OpenGame, Overview, Stamp, Welcome};
pub use request::{Opening, Request, Serve};
pub use state::Friends;
