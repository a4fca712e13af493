//! The protocol's facts, as sentences.

use bee_and_sunflower::{
    game::Game,
    remote::{Consent, Motion, Presence, ProtocolError, Reaction, Role, Status},
    tournament::{Controller, Phase},
};

use super::awaits_guest;
use crate::page::{
    message::{Message, say, say_one_of},
    view::Headline,
};

fn about_friend(key: &'static str, game: &Game) -> Message {
    say(key).with("name", game.called(game.plan().side.other()))
}

pub fn presence_line(status: &Status, game: &Game) -> Message {
    let key = match (status.presence, status.role) {
        (Presence::Connecting, _) => "friend.connecting",
        (Presence::Offline, _) => "friend.offline",
        (_, Role::Joining) => "friend.knocking",
        (Presence::Waiting, _) => "friend.waiting",
        (Presence::Live, Role::Watcher) => "friend.watching",
        (_, Role::Watcher) => "friend.watching-away",
        (Presence::Live, _) => "friend.here",
        _ => "friend.away",
    };
    about_friend(key, game)
}

pub fn reaction(reaction: Reaction) -> Message {
    say_one_of("reaction.", reaction.word())
}

pub fn consent(consent: Consent, game: &Game) -> Message {
    let key = match consent {
        Consent::Wanted(Motion::Tiebreak) => "friend.wants-tiebreak",
        Consent::Wanted(_) => "friend.wants-take-back",
        Consent::Granted(Motion::Tiebreak) => "friend.tie-broken",
        Consent::Granted(_) => "status.undone",
        Consent::Refused(_) => "friend.said-no",
        _ => "friend.asked",
    };
    about_friend(key, game)
}

pub fn fault(fault: ProtocolError) -> Message {
    say(match fault {
        ProtocolError::Newer => "friend.fault.newer",
        ProtocolError::TooLong => "refusal.too-long",
        ProtocolError::Name => "friend.fault.name",
        ProtocolError::Illegal => "friend.fault.illegal",
        ProtocolError::OutOfTurn => "friend.fault.out-of-turn",
        ProtocolError::NoConsent => "friend.fault.no-consent",
        ProtocolError::Rewritten => "friend.fault.rewritten",
        _ => "friend.fault.garbled",
    })
}

/// What the tab is called while the player is not looking at the board.
pub fn tab_title(status: &Status, game: &Game) -> Message {
    let news = match (status.consent, game.tournament().phase()) {
        _ if awaits_guest(status) || status.role == Role::Joining => presence_line(status, game),
        (Some(wanted @ Consent::Wanted(_)), _) => consent(wanted, game),
        (_, Phase::Playing(seat)) if game.controller(seat) == Controller::Here => say("friend.your-turn"),
        _ => Headline::of(game).title,
    };
    say("friend.tab-title").with("news", news)
}
