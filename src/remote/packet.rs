//! What one screen sends to the others: a version byte, then postcard.

use serde::{Deserialize, Serialize};

use super::{ProtocolError, game_log::GameLog};
use crate::people::Name;

const VERSION: u8 = 1;

/// The longest message, in bytes. A move takes two.
pub const MESSAGE_LIMIT: usize = 8 * 1024;

/// All that one player can say to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reaction {
    /// 👋
    Hello,
    /// 👏
    WellPlayed,
    /// 😮
    Wow,
    /// 🙈
    Oops,
    /// 🤝
    GoodGame,
}

impl Reaction {
    /// Every reaction.
    pub const ALL: [Self; 5] = [Self::Hello, Self::WellPlayed, Self::Wow, Self::Oops, Self::GoodGame];

    /// Its name in a catalogue's keys.
    pub fn word(self) -> &'static str {
        match self {
            Self::Hello => "hello",
            Self::WellPlayed => "well-played",
            Self::Wow => "wow",
            Self::Oops => "oops",
            Self::GoodGame => "good-game",
        }
    }

    /// Its picture.
    pub fn emoji(self) -> &'static str {
        match self {
            Self::Hello => "👋",
            Self::WellPlayed => "👏",
            Self::Wow => "😮",
            Self::Oops => "🙈",
            Self::GoodGame => "🤝",
        }
    }
}

/// A player, as they present themselves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PeerInfo {
    /// Holds the seat. One person in one browser always has the same for one link.
    pub ticket: u64,
    /// Tells this person from other friends, in the record.
    pub person: u64,
    pub name: String,
    /// Counts renamings, so that a late message does not undo one.
    pub edition: u32,
}

/// Times are on the clock of whoever first wrote them: no two clocks are compared.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Beat {
    pub sent: u64,
    /// The last `sent` that the sender heard. A kept or replayed message has an old one.
    pub echo: Option<u64>,
    /// The sender hears nobody, and wants an answer at once.
    pub calling: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Packet {
    /// The sender's ticket, if they have a seat or ask for one.
    pub from: Option<u64>,
    /// The sender has no seat yet. Only the host can give them one.
    pub is_asking: bool,
    pub beat: Beat,
    pub reaction: Option<Reaction>,
    pub cards: [Option<PeerInfo>; 2],
    pub ledger: GameLog,
}

impl Packet {
    pub fn encode(&self) -> Result<Vec<u8>, ProtocolError> {
        let bytes = postcard::to_allocvec(&(VERSION, self)).map_err(|_| ProtocolError::Garbled)?;
        if bytes.len() > MESSAGE_LIMIT { Err(ProtocolError::TooLong) } else { Ok(bytes) }
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, ProtocolError> {
        let message: Self = match bytes {
            _ if bytes.len() > MESSAGE_LIMIT => return Err(ProtocolError::TooLong),
            [VERSION, body @ ..] => match postcard::take_from_bytes(body) {
                Ok((message, [])) => message,
                _ => return Err(ProtocolError::Garbled),
            },
            [version, ..] if *version > VERSION => return Err(ProtocolError::Newer),
            _ => return Err(ProtocolError::Garbled),
        };
        let mut cards = message.cards.iter().flatten();
        if cards.any(|card| Name::new(&card.name).is_err()) { Err(ProtocolError::Name) } else { Ok(message) }
    }
}
