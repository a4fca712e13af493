//! A round as the fragment of an address: `#round=<rules>-<move>-<move>…`. The bee opens.

use rules::{Illegal, Round, Rules, Seat};

/// The most moves in a link. Only Vanishing can last so long.
pub const LINK_MOVE_LIMIT: usize = 500;

/// Why a link holds no round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    /// It does not begin with the name of any rules.
    #[error("the link names no known rules")]
    UnknownRules,
    /// It has more moves than [`LINK_MOVE_LIMIT`].
    #[error("the link has more than {LINK_MOVE_LIMIT} moves")]
    TooLong,
    /// The move with this number, from 1, cannot be played.
    #[error("move {0}: {1}")]
    Move(usize, Illegal),
}

/// A round's fragment, with its `#`.
///
/// # Errors
/// If the round is too long for a link.
pub fn round_link(round: &Round) -> Result<String, LinkError> {
    if round.moves().len() > LINK_MOVE_LIMIT {
        return Err(LinkError::TooLong);
    }
    let start = format!("#round={}", round.rules().word());
    Ok(round.moves().iter().fold(start, |link, square| format!("{link}-{square}")))
}

/// The round in a fragment, in any letter case, and in spite of what mail and chat programs do to links.
///
/// # Errors
/// If it holds none.
pub fn read_round_link(fragment: &str) -> Result<Round, LinkError> {
    let fragment = fragment.to_ascii_lowercase().replacen("%3d", "=", 1);
    let text = fragment.strip_prefix("#round=").ok_or(LinkError::UnknownRules)?;
    let text = text.split(['?', '&', '>']).flat_map(|text| text.split("%3e")).next().unwrap_or_default();
    let mut words = text.trim_end_matches(['.', ',', ')', '-', '/']).split('-');
    let rules = words.next().and_then(|word| word.parse::<Rules>().ok()).ok_or(LinkError::UnknownRules)?;
    if words.clone().nth(LINK_MOVE_LIMIT).is_some() {
        return Err(LinkError::TooLong);
    }
    let mut round = Round::new(rules, Seat::Bee);
    for (word, number) in words.zip(1..) {
        let square = word.parse::<u8>().map_err(|_| Illegal::NoSuchSquare).and_then(TryInto::try_into);
        square.and_then(|square| round.play(square)).map_err(|cause| LinkError::Move(number, cause))?;
    }
    Ok(round)
}
