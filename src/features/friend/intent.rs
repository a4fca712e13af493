use std::rc::Rc;

use connection::QrCode;
use rules::Seat;

use super::{FriendOverview, HubRequest, Opening};
use crate::table::{ConnectionStatus, FriendsSummary};

#[derive(Clone, PartialEq)]
pub enum FriendIntent {
    Request(HubRequest),
    ShowLink,
    HideLink,
    Copy(Rc<str>),
    Share(Rc<str>),
    WantSeat(Seat),
    DismissFarewell,

    Served(Rc<FriendOverview>, Option<Opening>),
    Drawn(String, Rc<QrCode>),
    /// Only a selection can be copied here, so the link has to show.
    MustSelect(Rc<str>),
    Passed(Rc<str>, Passing),
    Overdue,
}

/// How a link has left the page.
#[derive(Clone, Copy, PartialEq)]
pub enum Passing {
    Shared,
    Copied,
    /// It is selected on the card, for the player to copy.
    Selected,
}

#[derive(Debug, PartialEq)]
pub enum FriendEffect {
    /// Reports [`FriendIntent::Served`].
    Serve(HubRequest),
    Draw(Rc<str>),
    Copy(Rc<str>),
    Share(Rc<str>),
    /// Tells the page.
    Report(ConnectionStatus),
    Summarize(FriendsSummary),
    /// Takes the link out of the address.
    ForgetLink,
    /// Takes the link out of the address, and closes whatever is open.
    ShowBoard,
    /// Plays a sound for a friend who has arrived, if the tab is hidden.
    Chime,
}
