//! What a page shows of a match, beside the board.

use super::{
    Motion, ProtocolError, Reaction,
    remote_game::RemoteGame,
    round_log::{Remark, Step},
};
use crate::{rules::Seat, tournament::Tournament};

/// What this screen is to the match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It has opened the link, and the host has not answered.
    Joining,
    /// It plays this seat.
    Player(Seat),
    /// Two others have the seats.
    Watcher,
}

/// Whether play can go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// The relay has not answered yet.
    Connecting,
    /// The relay cannot be reached.
    Offline,
    /// The two have not met yet.
    Waiting,
    /// The friend is there; or, for a watcher, both players are.
    Live,
    /// They have been there, and are not now.
    Away,
}

/// Where a motion stands. It lapses with the next move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consent {
    /// The friend asks for it.
    Wanted(Motion),
    /// This screen has asked, and waits.
    Awaited(Motion),
    /// The friend has said no.
    Refused(Motion),
    /// Both have said yes, and it has been done.
    Granted(Motion),
}

/// The match as one screen knows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    /// What this screen is to the match.
    pub role: Role,
    /// Whether play can go on.
    pub presence: Presence,
    /// Whether the invited seat has been taken.
    pub has_guest: bool,
    /// The motion to show, a question from the friend first.
    pub consent: Option<Consent>,
    /// The motions that this screen may ask for now.
    pub may_ask: Vec<Motion>,
    /// Why the last message was refused.
    pub fault: Option<ProtocolError>,
    /// Each seat's reaction, for a few seconds, and when it came.
    pub reactions: [Option<(Reaction, u64)>; 2],
}

pub(super) fn consent(party: &RemoteGame, tournament: &Tournament) -> Option<Consent> {
    let (seat, sheet) = (party.seat()?, &party.ledger.sheet);
    let find = |test: &dyn Fn(Motion) -> bool| {
        Motion::ALL.into_iter().find(|&motion| test(motion) && motion.applies(tournament))
    };
    let is_open = |asker: Seat, motion| {
        sheet.says(asker, Remark::For(motion)) && !sheet.has_voted(asker.other(), motion)
    };
    let is_refused =
        |motion| sheet.says(seat, Remark::For(motion)) && sheet.says(seat.other(), Remark::Against(motion));
    (find(&|motion| is_open(seat.other(), motion)).map(Consent::Wanted))
        .or_else(|| find(&|motion| is_open(seat, motion)).map(Consent::Awaited))
        .or_else(|| find(&is_refused).map(Consent::Refused))
        .or(match sheet.steps.last() {
            Some(&Step::Agreed(motion)) if tournament.round().outcome().is_none() => {
                Some(Consent::Granted(motion))
            }
            _ => None,
        })
}
