mod actions;
mod bubble;
mod farewell_strip;
mod friend_games;
mod invitation_card;
mod inviter_name;
mod join_form;
mod link_problem;
mod open_game;
mod paste_link;
mod presence_strip;

pub use self::{friend_games::FriendGames, paste_link::PasteLinkDialog};
