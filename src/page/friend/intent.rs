use std::rc::Rc;

use connection::QrCode;
use rules::Seat;

use super::{Opening, Overview, Request};
use crate::page::ConnectionStatus;

#[derive(Clone, PartialEq)]
pub enum FriendIntent {
    Request(Request),
    ShowLink,
    HideLink,
    Copy(Rc<str>),
    Share(Rc<str>),
    WantSeat(Seat),
    DismissFarewell,

    Served(Rc<Overview>, Option<Opening>),
    Drawn(String, Rc<QrCode>),
    /// Only a selection can be copied here, so the link has to show.
    MustSelect(Rc<str>),
    Copied(bool),
    Overdue,
}

#[derive(Debug, PartialEq)]
pub enum FriendEffect {
    /// Reports [`FriendIntent::Served`].
    Serve(Request),
    Draw(Rc<str>),
    Copy(Rc<str>),
    Share(Rc<str>),
    /// Tells the page.
    Report(ConnectionStatus),
    /// Takes the link out of the address, and closes whatever is open.
    ShowBoard,
    /// Sounds the opening of a friend, if the tab is hidden.
    Chime,
}
