//! The protocol's facts, as sentences.

use connection::Outage;
use model::remote::{Consent, Motion, NextStep, Presence, ProtocolError, Reaction, Role, SeatRequest};

use super::{FriendOverview, OpenGame, Opening, RelayState};
use crate::{
    table::view::narration,
    words::{Message, say, say_one_of},
};

fn about_friend(key: &'static str, open: &OpenGame) -> Message {
    if let Role::Player(seat) = open.status.role {
        say(key).with("name", open.names[seat.other()].clone())
    } else {
        say(key)
    }
}

/// `has_network` is whether the browser reports that the device is online.
pub fn presence(open: &OpenGame, connection: RelayState, has_network: bool) -> Message {
    let key = match (connection, open.status.presence, open.status.role) {
        (_, Presence::Left(seat), _) => return say("friend.left").with("name", open.names[seat].clone()),
        (RelayState::Lost(Outage::Refused), ..) => "friend.relay-refused",
        (RelayState::Lost(_), ..) if has_network => "friend.relay-down",
        (RelayState::Lost(_), ..) => "friend.offline",
        (.., Role::TooLate) => "friend.too-late",
        (.., Role::Replaced) => "friend.replaced",
        (.., Role::Watcher) => "friend.watching",
        (RelayState::Connecting, ..) => "friend.connecting",
        (RelayState::NoRelay, ..) => "friend.by-link",
        (_, Presence::Waiting, _) if open.is_inviter => "friend.waiting",
        (_, Presence::Waiting, _) => "friend.unheard",
        (_, Presence::Live, _) => "friend.here",
        (_, Presence::Away, _) => "friend.away",
    };
    about_friend(key, open)
}

/// With no relay, only the friend's answer shows that a move has been seen.
pub fn receipt(open: &OpenGame, connection: RelayState) -> Option<Message> {
    let is_unsent = matches!(open.status.step, NextStep::Send(_) | NextStep::NextRound | NextStep::Move);
    match (open.status.is_move_seen?, connection) {
        (true, _) => Some(say("friend.seen")),
        (false, RelayState::NoRelay) if is_unsent => None,
        (false, RelayState::NoRelay) => Some(say("friend.unanswered")),
        (false, _) => Some(say("friend.unseen")),
    }
}

pub fn reaction(reaction: Reaction) -> Message {
    say_one_of("reaction.", reaction.word())
}

pub fn consent(consent: Consent, open: &OpenGame) -> Message {
    let key = match consent {
        Consent::Wanted(Motion::Tiebreak) => "friend.wants-tiebreak",
        Consent::Wanted(_) => "friend.wants-take-back",
        Consent::Granted(Motion::Tiebreak) => "friend.tie-broken",
        Consent::Granted(_) => "status.undone",
        Consent::Refused(_) => "friend.said-no",
        Consent::Awaited(_) => "friend.asked",
    };
    about_friend(key, open)
}

pub fn request(request: SeatRequest, open: &OpenGame) -> Message {
    let (key, seat) = match request {
        SeatRequest::Wanted(seat) => ("friend.wants-seat", seat),
        SeatRequest::Awaited(seat) => ("friend.asked", seat.other()),
        SeatRequest::Refused(seat) => ("friend.said-no", seat.other()),
    };
    say(key).with("name", open.names[seat].clone())
}

pub fn refusal(refusal: ProtocolError) -> Message {
    say(match refusal {
        ProtocolError::Garbled => "friend.refusal.garbled",
        ProtocolError::Newer => "friend.refusal.newer",
        ProtocolError::Older => "friend.refusal.older",
        ProtocolError::Name => "friend.refusal.name",
        ProtocolError::Illegal => "friend.refusal.illegal",
        ProtocolError::Forged => "friend.refusal.forged",
        ProtocolError::NoConsent => "friend.refusal.no-consent",
        ProtocolError::Rewritten => "friend.refusal.rewritten",
        ProtocolError::Partial => "friend.refusal.partial",
    })
}

pub fn problem(opening: Opening) -> Option<Message> {
    match opening {
        Opening::Seated(..) | Opening::Returned(_) => None,
        Opening::Withdrawn => Some(say("join.withdrawn")),
        Opening::CutShort => Some(say("join.cut-short")),
        Opening::Ended => Some(say("join.ended")),
        Opening::Refused(error) => Some(refusal(error)),
        Opening::Failed(error) => Some(narration::change_error(error)),
    }
}

/// The tab's title, if there is news of a game that is set aside, or of the open game while its board is hidden.
pub fn tab_title(overview: &FriendOverview, is_board_hidden: bool) -> Option<Message> {
    let open = if is_board_hidden { overview.open.as_ref() } else { None };
    let news = match (&overview.waiting[..], open) {
        ([], None) => return None,
        ([], Some(open)) => match (open.status.consent, open.status.presence) {
            (_, Presence::Left(_) | Presence::Waiting) => presence(open, overview.connection, true),
            (Some(wanted @ Consent::Wanted(_)), _) => consent(wanted, open),
            _ => open.result.clone().or_else(|| open.awaits_player.then(|| say("friend.your-turn")))?,
        },
        ([friend], open) if !open.is_some_and(|open| open.awaits_player) => {
            say("friend.your-turn-with").with("name", friend.clone())
        }
        (friends, open) => say("friend.your-turns")
            .count(friends.len() + usize::from(open.is_some_and(|open| open.awaits_player))),
    };
    Some(say("friend.tab-title").with("news", news))
}
