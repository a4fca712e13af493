//! A match with a friend on another screen.

mod actions;
mod bubble;
mod invitation_card;
mod join_dialog;
mod join_form;
mod link_buttons;
mod live_match;
mod presence_strip;
mod table;

pub use join_dialog::JoinDialog;
pub use table::FriendTable;
