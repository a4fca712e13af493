//! What one browser sends to the others, by relay or by link: a version byte, then postcard.

use rules::Seat;
use serde::{Deserialize, Serialize};

use super::{
    Cipher, ProtocolError, Reaction, RemoteGame, combine::combine, game_log::GameLog,
    remote_game::WatcherRequest, seat_log::LogPosition, seats, signing::public_key,
};

const VERSION: u8 = 2;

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
}

impl Packet {
    /// The game as it stands, signed.
    pub fn of(game: &RemoteGame) -> Self {
        let mut game = game.clone();
        seats::sign(&mut game);
        let sender = public_key(&game.secret_key).into_iter().take(8).collect();
        // A watcher sends a request while it is open. A player sends it back only to decline it.
        let request = game.request.clone().filter(|request| request.is_declined == game.seat().is_some());
        Self { sender, beat: None, request, omitted: None, log: game.log }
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
        packet
    }

    pub fn seal(&self, cipher: &Cipher) -> Option<Vec<u8>> {
        cipher.seal(&postcard::to_allocvec(&(VERSION, self)).ok()?)
    }

    /// Reads a message that has been opened.
    pub fn decode(bytes: &[u8]) -> Result<Self, ProtocolError> {
        match bytes {
            [VERSION, body @ ..] => match postcard::take_from_bytes(body) {
                Ok((packet, [])) => Ok(packet),
                _ => Err(ProtocolError::Garbled),
            },
            [1, ..] => Err(ProtocolError::Older),
            [version, ..] if *version > VERSION => Err(ProtocolError::Newer),
            _ => Err(ProtocolError::Garbled),
        }
    }

    /// Whether this browser sent it.
    pub fn is_own(&self, game: &RemoteGame) -> bool {
        self.is_from(&public_key(&game.secret_key))
    }

    /// The seat that it says it is from.
    pub fn seat(&self, game: &RemoteGame) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| game.log.occupant(seat).is_some_and(|key| self.is_from(key)))
    }

    fn is_from(&self, key: &[u8]) -> bool {
        !self.sender.is_empty() && key.starts_with(&self.sender)
    }

    /// Adds what it holds to the game, or changes nothing.
    pub fn deliver(&self, game: &mut RemoteGame) -> Result<(), ProtocolError> {
        let mut log = self.log.clone();
        if let Some((seat, (number, count))) = self.omitted {
            let known = game.log.seats[seat].as_ref().ok_or(ProtocolError::Partial)?;
            match (known.part(number), log.seats[seat].as_mut().and_then(|log| log.part_mut(number))) {
                (Some(start), Some(rest)) => {
                    let omitted = start.acts.get(..count).ok_or(ProtocolError::Partial)?;
                    rest.acts = [omitted, &rest.acts].concat();
                }
                // It is from a tournament that is over and done with.
                (None, Some(_)) if number < known.current.number => return Ok(()),
                (None, Some(_)) => return Err(ProtocolError::Partial),
                (_, None) => {}
            }
        }
        *game = combine(game, &log)?;
        seats::hear(game, self.request.as_ref());
        Ok(())
    }
}
