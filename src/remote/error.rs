use std::{error::Error, fmt};

/// Why a message was refused. It has then changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProtocolError {
    /// It is not a message of this protocol.
    Garbled,
    /// It is from a later version of the game.
    Newer,
    /// The match has outgrown [`MESSAGE_LIMIT`](super::MESSAGE_LIMIT).
    TooLong,
    /// It holds a name that could not have been typed.
    Name,
    /// It holds a move that the rules forbid.
    Illegal,
    /// It moves, resigns or consents for the other seat.
    OutOfTurn,
    /// It takes back a move, or breaks a tie, unasked.
    NoConsent,
    /// It differs from what has already been played.
    Rewritten,
}

impl fmt::Display for ProtocolError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Garbled => "the message cannot be read",
            Self::Newer => "the message is from a newer version of the game",
            Self::TooLong => "the match is too long to send",
            Self::Name => "the message holds a name that cannot be used",
            Self::Illegal => "the message holds an illegal move",
            Self::OutOfTurn => "the message acts for the other player",
            Self::NoConsent => "the message does what needs both players' consent",
            Self::Rewritten => "the message changes what has been played",
        })
    }
}

impl Error for ProtocolError {}
