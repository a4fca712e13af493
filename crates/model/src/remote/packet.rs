//! What one browser sends to the others, by relay or by link: a version byte, then postcard.

use rules::Seat;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{
    Cipher, ProtocolError, Reaction, RemoteGame,
    combine::combine,
    game_log::GameLog,
    remote_game::WatcherRequest,
    seat_log::{LogPosition, SeatLog},
    seats,
    signing::{self, public_key},
};
use crate::people::Name;

const VERSION: u8 = 2;
/// The same message, and then a [`Footnote`].
const FOOTNOTED: u8 = 3;

/// The longest sealed message, in bytes. No game outgrows it.
pub const MESSAGE_LIMIT: usize = 12 * 1024;

/// A heartbeat. Times are on the clock of whoever first wrote them: no two clocks are compared.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Beat {
    pub sent: u64,
    /// The last `sent` that the sender heard. A replayed message has an old one.
    pub echo: Option<u64>,
    /// The sender hears nobody, and wants an answer at once.
    pub is_calling: bool,
    pub reaction: Option<Reaction>,
}

/// What a link may say beside the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Footnote {
    /// In place of the receiver's own log: how much of it the sender has, and a digest of those acts.
    Holds(LogPosition, [u8; 8]),
    /// The sender could not use a brief link.
    WantsWhole,
    /// It is the sender's own address bar, so whoever opens it is the same player.
    Bookmark,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Packet {
    /// The start of the sender's key. It proves nothing: only the logs and the grants are signed.
    pub sender: Vec<u8>,
    /// Never in a message that a relay keeps, or in a link.
    pub beat: Option<Beat>,
    pub request: Option<WatcherRequest>,
    /// The start of a seat's log that is left out, because the receiver is known to have it.
    pub omitted: Option<(Seat, LogPosition)>,
    pub log: GameLog,
    #[serde(skip)]
    pub footnote: Option<Footnote>,
}

impl Packet {
    /// The game as it stands, signed.
    pub fn of(game: &RemoteGame) -> Self {
        let mut game = game.clone();
        seats::sign(&mut game);
        let sender = public_key(&game.secret_key).into_iter().take(8).collect();
        // A watcher sends a request while it is open. A player sends it back only to decline it.
        let request = game.request.clone().filter(|request| request.is_declined == game.seat().is_some());
        Self { sender, beat: None, request, omitted: None, log: game.log, footnote: None }
    }

    /// Only what the friend has not seen.
    pub fn brief(game: &RemoteGame) -> Self {
        let mut packet = Self::of(game);
        let (Some(seat), Some(friend)) = (game.seat(), game.friend()) else {
            packet.log = GameLog::default();
            return packet;
        };
        let (number, seen) = friend.seen;
        let mut count = 0;
        if let Some(own) = &mut packet.log.seats[seat]
            && let Some(part) = own.part_mut(number)
        {
            count = seen.min(part.acts.len());
            part.acts.drain(..count);
        }
        packet.omitted = Some((seat, (number, count)));
        packet.log.seats[seat.other()] = None;
        let held = (friend.current.number, friend.current.acts.len());
        packet.footnote = digest(friend, held).map(|digest| Footnote::Holds(held, digest));
        packet
    }

    pub fn seal(&self, cipher: &Cipher) -> Option<Vec<u8>> {
        let message = match self.footnote {
            Some(footnote) => postcard::to_allocvec(&(FOOTNOTED, self, footnote)),
            None => postcard::to_allocvec(&(VERSION, self)),
        };
        cipher.seal(&message.ok()?)
    }

    /// Reads a message that has been opened.
    pub fn decode(bytes: &[u8]) -> Result<Self, ProtocolError> {
        match bytes {
            [VERSION, body @ ..] => match postcard::take_from_bytes(body) {
                Ok((packet, [])) => Ok(packet),
                _ => Err(ProtocolError::Garbled),
            },
            [FOOTNOTED, body @ ..] => match postcard::take_from_bytes::<(Self, Footnote)>(body) {
                Ok(((packet, footnote), [])) => Ok(Self { footnote: Some(footnote), ..packet }),
                _ => Err(ProtocolError::Garbled),
            },
            [1, ..] => Err(ProtocolError::Older),
            [version, ..] if *version > FOOTNOTED => Err(ProtocolError::Newer),
            _ => Err(ProtocolError::Garbled),
        }
    }

    /// Whether this browser sent it.
    pub fn is_own(&self, game: &RemoteGame) -> bool {
        self.is_from(&public_key(&game.secret_key))
    }

    /// The seat that it says it is from.
    pub fn seat(&self, game: &RemoteGame) -> Option<Seat> {
        game.log.seat_of_sender(&self.sender)
    }

    /// For the inviter, the name of its sender if they claim the seat that someone else was given.
    pub fn latecomer(&self, game: &RemoteGame) -> Option<String> {
        let guest = game.invitation.seat();
        let claim = self.log.seats[guest].as_ref()?;
        let is_late = game.seat() == Some(guest.other())
            && self.is_from(&claim.signer)
            && game.log.grants.iter().all(|grant| grant.key != claim.signer)
            && signing::is_signed(claim, &game.invitation, guest);
        if is_late { Some(Name::new(&claim.profile.name).ok()?.as_str().into()) } else { None }
    }

    fn is_from(&self, key: &[u8]) -> bool {
        !self.sender.is_empty() && key.starts_with(&self.sender)
    }

    /// Adds what it holds to the game, or changes nothing.
    pub fn deliver(&self, game: &mut RemoteGame) -> Result<(), ProtocolError> {
        let Some(log) = self.whole_log(game)? else { return Ok(()) };
        *game = combine(game, &log, &self.sender)?;
        seats::hear(game, self.request.as_ref());
        Ok(())
    }

    /// Adds only who holds the seats, which is all of a brief message that anyone can use.
    pub fn deliver_grants(&self, game: &mut RemoteGame) -> Result<(), ProtocolError> {
        let log = GameLog { grants: self.log.grants.clone(), ..GameLog::default() };
        *game = combine(game, &log, &self.sender)?;
        Ok(())
    }

    /// Its log, with what was left out put back. `None` if that is from a tournament that is over and done with.
    fn whole_log(&self, game: &RemoteGame) -> Result<Option<GameLog>, ProtocolError> {
        let mut log = self.log.clone();
        let Some((seat, (number, count))) = self.omitted else { return Ok(Some(log)) };
        let (Some(own), Some(known)) = (game.own(), &game.log.seats[seat]) else {
            return Err(ProtocolError::Partial);
        };
        if let Some(Footnote::Holds(held, theirs)) = self.footnote
            && game.seat() == Some(seat.other())
            && (held.0 >= own.current.number || own.part(held.0).is_some())
            && digest(own, held) != Some(theirs)
        {
            return Err(ProtocolError::Partial);
        }
        let Some(sent) = &mut log.seats[seat] else { return Ok(Some(log)) };
        match (known.part(number), sent.part_mut(number)) {
            (Some(start), Some(rest)) => {
                let omitted = start.acts.get(..count).ok_or(ProtocolError::Partial)?;
                rest.acts = [omitted, &rest.acts].concat();
            }
            (None, Some(_)) if number < known.current.number => return Ok(None),
            (None, Some(_)) => return Err(ProtocolError::Partial),
            (_, None) => {}
        }
        // The sender's own start differs from ours.
        if count > 0 && !signing::is_signed(sent, &game.invitation, seat) {
            return Err(ProtocolError::Rewritten);
        }
        Ok(Some(log))
    }
}

/// Of a log's acts in one tournament, up to a place. `None` if it does not reach that far.
fn digest(log: &SeatLog, (number, count): LogPosition) -> Option<[u8; 8]> {
    let acts = log.part(number)?.acts.get(..count)?;
    Sha256::digest(postcard::to_allocvec(acts).ok()?).first_chunk().copied()
}
