//! Links to a game. An invitation ends in `#friend=INVITATION`, and a move link in
//! `#friend=MESSAGE.INVITATION`. The secret comes last, so a link that is cut short never reads as valid.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use rules::Seat;
use thiserror::Error;

use super::{
    Cipher, Errand, Invitation, ProtocolError, RemoteGame,
    grants::FOUNDING_GRANTS,
    packet::{Footnote, Packet},
    reminders, upkeep,
};

/// A browser sends no fragment to any server.
const FRAGMENT: &str = "#friend";

/// A move link has fewer characters than this, if the friend has the earlier moves. Signal on Android cuts a
/// longer one.
pub const LINK_LIMIT: usize = 1000;

/// Apple's Messages ends a link at a run of over 301 characters without a hyphen. This leaves room for the name
/// of the rules, which follows the message.
const RUN_LIMIT: usize = 288;
/// What breaks a longer run. A hyphen alone would be a digit of the message.
const RUN_BREAK: &str = ".-";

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
    /// It is from a player's own address bar.
    Bookmark,
    /// It has only the latest moves, and this browser has no seat.
    Partial,
    /// It cannot be used as it is, and the next step says to whom a link must go.
    Troubled,
}

impl Link {
    /// The invitation to a game on the page at this address.
    pub fn inviting(address: &str, invitation: &Invitation) -> String {
        format!("{address}{FRAGMENT}={invitation}")
    }

    /// The link that carries the game as it stands. If that would reach [`LINK_LIMIT`], it leaves out what
    /// the friend has.
    pub fn carrying(address: &str, game: &RemoteGame) -> Option<String> {
        let mut whole = Packet::of(game);
        if game.reminders.has(&Errand::AskToMend) {
            whole.footnote = Some(Footnote::WantsWhole);
        }
        let link = write(address, &whole, &game.invitation)?;
        if link.len() < LINK_LIMIT || needs_whole(game) {
            return Some(link);
        }
        let mut brief = Packet::brief(game);
        let link = write(address, &brief, &game.invitation)?;
        if link.len() < LINK_LIMIT || has_friend_returned(game) {
            return Some(link);
        }
        brief.log.grants.truncate(FOUNDING_GRANTS);
        write(address, &brief, &game.invitation)
    }

    /// The fragment for this player's own address bar. It holds the whole game, so that another browser can
    /// ask for their seat.
    pub fn bookmark(game: &RemoteGame) -> Option<String> {
        let packet = Packet { footnote: Some(Footnote::Bookmark), request: None, ..Packet::of(game) };
        write("", &packet, &game.invitation)
    }

    /// The fragment of the first whole link in a text, such as a message that was copied from a chat.
    pub fn find(text: &str) -> Option<&str> {
        let starts = text.match_indices(FRAGMENT).filter_map(|(start, _)| text.get(start..));
        starts.filter_map(|rest| rest.split_whitespace().next()).find(|fragment| Self::read(fragment).is_ok())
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
        let text = text.replace(RUN_BREAK, "");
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
        let is_bookmark = packet.footnote == Some(Footnote::Bookmark);
        match packet.deliver(game) {
            Ok(()) if is_bookmark => return Ok(Opened::Bookmark),
            Ok(()) => {}
            Err(_) if packet.is_own(game) => {
                return Ok(if is_bookmark { Opened::Bookmark } else { Opened::Own });
            }
            Err(ProtocolError::Partial) => {
                packet.deliver_grants(game)?;
                if game.seat().is_none() {
                    return Ok(Opened::Partial);
                }
                game.reminders.add(Errand::AskToMend);
                return Ok(Opened::Troubled);
            }
            Err(ProtocolError::Rewritten) => {
                game.reminders.add(Errand::Mend);
                return Ok(Opened::Troubled);
            }
            Err(refusal) => return Err(refusal),
        }
        let is_news = *game != before;
        if is_news {
            game.reminders.mended();
            upkeep::follow_friend(game, &before);
        }
        if let Some(name) = packet.latecomer(game) {
            game.reminders.add(Errand::TellLatecomer(name));
            Ok(Opened::Troubled)
        } else if packet.footnote == Some(Footnote::WantsWhole) && !packet.is_own(game) {
            game.reminders.add(Errand::Mend);
            Ok(Opened::Troubled)
        } else if is_news {
            Ok(Opened::News)
        } else if packet.is_own(game) {
            Ok(Opened::Own)
        } else {
            Ok(Opened::Old)
        }
    }

    /// The seat of the player whom a move link was meant for.
    pub fn addressee(&self, game: &RemoteGame) -> Option<Seat> {
        let packet = Packet::decode(self.message.as_ref()?).ok()?;
        let sender = packet.omitted.map(|(seat, _)| seat).or(packet.seat(game))?;
        Some(if packet.footnote == Some(Footnote::Bookmark) { sender } else { sender.other() })
    }
}

fn write(address: &str, packet: &Packet, invitation: &Invitation) -> Option<String> {
    let mut link = format!("{address}{FRAGMENT}=");
    let mut run = link.rsplit('-').next().map_or(0, str::len);
    for digit in URL_SAFE_NO_PAD.encode(packet.seal(&Cipher::new(invitation))?).chars() {
        if run >= RUN_LIMIT {
            link.push_str(RUN_BREAK);
            run = 0;
        }
        link.push(digit);
        run = if digit == '-' { 0 } else { run + 1 };
    }
    Some(format!("{link}.{invitation}"))
}

/// Whether a player's link goes to a browser that may lack the earlier moves.
fn needs_whole(game: &RemoteGame) -> bool {
    let Some(seat) = game.seat() else { return false };
    let is_friend_seated =
        game.friend().is_some_and(|friend| game.log.holder(seat.other()) == Some(&friend.signer));
    !is_friend_seated || reminders::errand(game).is_some_and(|errand| errand != Errand::Move)
}

/// Whether the friend's seat has come back to a browser that had it before. A log with its signature then does
/// not show that it has the latest grant.
fn has_friend_returned(game: &RemoteGame) -> bool {
    let Some(friend) = game.friend() else { return false };
    game.log.grants.iter().filter(|grant| grant.key == friend.signer).count() > 1
}
