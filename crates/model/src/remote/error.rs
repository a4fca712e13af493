use rules::Illegal;
use thiserror::Error;

/// Why a message or a move link was refused. It has then changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum ProtocolError {
    /// It is not a message of this protocol.
    #[error("the message cannot be read")]
    Garbled,
    /// It is from a later version of the game.
    #[error("the message is from a newer version of the game")]
    Newer,
    /// It is from an earlier version of the game.
    #[error("the message is from an older version of the game")]
    Older,
    /// It holds a name that could not have been typed.
    #[error("the message holds a name that cannot be used")]
    Name,
    /// It holds something that the rules or the limits forbid.
    #[error("the message holds an illegal move")]
    Illegal,
    /// It speaks for a seat without that seat's signature.
    #[error("the message is not signed by the seat that it speaks for")]
    Forged,
    /// It takes back a move, or breaks a tie, unasked.
    #[error("the message does what needs both players' consent")]
    NoConsent,
    /// It differs from what has already been played.
    #[error("the message changes what has been played")]
    Rewritten,
    /// It holds only the latest moves of a long game, and this browser lacks the earlier ones or has others.
    #[error("the link continues a game that this browser does not have")]
    Partial,
}

/// Why the player at this screen cannot do something. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum ActError {
    /// The rules forbid it.
    #[error(transparent)]
    Illegal(#[from] Illegal),
    /// The other seat is to move, or this browser only watches.
    #[error("it is not this player's turn")]
    NotYourTurn,
    /// It does not fit the game as it stands.
    #[error("that cannot be done now")]
    NotNow,
    /// The tournament has grown too long to send. It can still be resigned.
    #[error("the tournament is too long to send")]
    TooLong,
    /// The friend has ended the game.
    #[error("the friend has ended the game")]
    Ended,
}
