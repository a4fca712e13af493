//! Links to a game. An invitation ends in `#friend=INVITATION`, and a move link in
//! `#friend=MESSAGE.INVITATION`. The secret comes last, so a link that is cut short never reads as valid.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use rules::Seat;
use thiserror::Error;

use super::{Cipher, Invitation, ProtocolError, RemoteGame, packet::Packet};

/// A browser sends no fragment to any server.
const FRAGMENT: &str = "#friend";

/// A move link has fewer characters than this, which every chat and mail program carries.
pub const LINK_LIMIT: usize = 2000;

/// A link that has been read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// The game that it leads to.
    pub invitation: Invitation,
    /// A move link's message, opened.
    message: Option<Vec<u8>>,
}

/// The link is cut short or mistyped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("the link is cut short or mistyped")]
pub struct FriendLinkError;

/// What opening a link came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opened {
    /// It is an invitation, and carries no move.
    Invitation,
    /// It has added to the game.
    News,
    /// This browser had all that it holds.
    Old,
    /// This browser made it.
    Own,
}

impl Link {
    /// The invitation to a game on the page at this address.
    pub fn inviting(address: &str, invitation: &Invitation) -> String {
        format!("{address}{FRAGMENT}={invitation}")
    }

    /// The link that carries the game as it stands. If that would reach [`LINK_LIMIT`], it leaves out what
    /// the friend has seen.
    pub fn carrying(address: &str, game: &RemoteGame) -> Option<String> {
        let write = |packet: Packet| {
            let message = URL_SAFE_NO_PAD.encode(packet.seal(&Cipher::new(&game.invitation))?);
            Some(format!("{address}{FRAGMENT}={message}.{}", game.invitation))
        };
        match write(Packet::of(game)) {
            Some(link) if link.len() < LINK_LIMIT => Some(link),
            _ => write(Packet::brief(game)),
        }
    }

    /// Reads an address's fragment, as chat and mail programs pass it on.
    ///
    /// # Errors
    /// If any of the link is missing or changed.
    pub fn read(fragment: &str) -> Result<Self, FriendLinkError> {
        let rest = fragment.strip_prefix(FRAGMENT).ok_or(FriendLinkError)?;
        let text = ["=", "%3D", "%3d"]
            .into_iter()
            .find_map(|sign| rest.strip_prefix(sign))
            .ok_or(FriendLinkError)?;
        if let Some(invitation) = Invitation::read(text) {
            return Ok(Self { invitation, message: None });
        }
        let (message, invitation) = text.split_once('.').ok_or(FriendLinkError)?;
        let invitation = Invitation::read(invitation).ok_or(FriendLinkError)?;
        let sealed = URL_SAFE_NO_PAD.decode(message).map_err(|_| FriendLinkError)?;
        let message = Cipher::new(&invitation).open(&sealed).ok_or(FriendLinkError)?;
        Ok(Self { invitation, message: Some(message) })
    }

    /// Adds what the link carries to its game.
    ///
    /// # Errors
    /// If its message is refused. Nothing changes then.
    pub fn open(&self, game: &mut RemoteGame) -> Result<Opened, ProtocolError> {
        let Some(message) = &self.message else { return Ok(Opened::Invitation) };
        let packet = Packet::decode(message)?;
        let before = game.clone();
        packet.deliver(game)?;
        if *game != before {
            Ok(Opened::News)
        } else if packet.is_own(game) {
            Ok(Opened::Own)
        } else {
            Ok(Opened::Old)
        }
    }

    /// The seat that a move link was sent to.
    pub fn addressee(&self, game: &RemoteGame) -> Option<Seat> {
        let packet = Packet::decode(self.message.as_ref()?).ok()?;
        packet.seat(game).map(Seat::other)
    }
}
