//! A round as the fragment of an address: `#round=<rules>-<move>-<move>…`. After that come
//! `&opener=sunflower`, unless the bee opened, and `&resigned=<seat>` or `&out-of-time=<seat>`.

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
    let mut link = format!("#round={}", round.rules().word());
    for square in round.moves() {
        link += &format!("-{square}");
    }
    if round.opener() != Seat::Bee {
        link += &format!("&opener={}", round.opener().word());
    }
    if let Some(seat) = round.resigned() {
        link += &format!("&resigned={}", seat.word());
    }
    if let Some(seat) = round.out_of_time() {
        link += &format!("&out-of-time={}", seat.word());
    }
    Ok(link)
}

/// The round in a fragment, in any letter case, and in spite of what mail and chat programs do to links.
///
/// # Errors
/// If it holds none.
pub fn read_round_link(fragment: &str) -> Result<Round, LinkError> {
    let fragment =
        fragment.to_ascii_lowercase().replace("%3d", "=").replace("%26", "&").replace("&amp;", "&");
    let text = fragment.strip_prefix("#round=").ok_or(LinkError::UnknownRules)?;
    let end = ["?", "&", ">", "%3e"].into_iter().filter_map(|mark| text.find(mark)).min();
    let (text, details) = text.split_at(end.unwrap_or(text.len()));
    let named = |detail: &str| {
        Seat::ALL.into_iter().find(|seat| details.contains(&format!("&{detail}={}", seat.word())))
    };
    let mut words = text.trim_end_matches(['.', ',', ')', '-', '/']).split('-');
    let rules = words.next().and_then(|word| word.parse::<Rules>().ok()).ok_or(LinkError::UnknownRules)?;
    if words.clone().nth(LINK_MOVE_LIMIT).is_some() {
        return Err(LinkError::TooLong);
    }
    let mut round = Round::new(rules, named("opener").unwrap_or(Seat::Bee));
    for (word, number) in words.zip(1..) {
        play_word(&mut round, word).map_err(|cause| LinkError::Move(number, cause))?;
    }
    let ended = match (named("resigned"), named("out-of-time")) {
        (Some(seat), _) => round.resign(seat),
        (None, Some(_)) => round.run_out_of_time(),
        (None, None) => Ok(()),
    };
    ended.map_err(|cause| LinkError::Move(round.moves().len() + 1, cause))?;
    Ok(round)
}

fn play_word(round: &mut Round, word: &str) -> Result<(), Illegal> {
    let number: u8 = word.parse().map_err(|_| Illegal::NoSuchSquare)?;
    round.play(number.try_into()?)
}
