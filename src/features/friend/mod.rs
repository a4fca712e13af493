//! Games with friends on other screens. The model's `remote` decides what happens in them; the [`Hub`]
//! runs it for each, and [`Friends`] keeps what one tab shows of that.

mod actions;
mod components;
mod effects;
mod hooks;
mod hub;
mod intent;
mod joining;
mod overview;
mod request;
mod state;
#[cfg(test)]
mod tests;
mod words;

pub use self::{
    actions::{FriendActionsView, motion_of},
    components::{FriendGames, PasteLinkDialog},
    hub::{Hub, RelayState},
    intent::{FriendEffect, FriendIntent, Passing},
    joining::{JoinIntent, Joining},
    overview::{DataVersion, Farewell, FriendOverview, OpenGame, Welcome},
    request::{HubRequest, Opening, Serve},
    state::Friends,
};
