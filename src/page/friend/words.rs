//! The protocol's facts, as sentences.

use bee_and_sunflower::{
    Controller, Game, Phase,
    remote::{Consent, Fault, Motion, Presence, Reaction, Role, Status},
};

use super::awaits_guest;
use crate::page::{
    sentence::{Sentence, say, say_one_of},
    view::Headline,
};

fn about_friend(key: &'static str, game: &Game) -> Sentence {
    say(key).with("name", game.called(game.plan().side.other()))
}

pub fn presence_line(status: &Status, game: &Game) -> Sentence {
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

pub fn reaction(reaction: Reaction) -> Sentence {
    say_one_of("reaction.", reaction.word())
}

pub fn consent(consent: Consent, game: &Game) -> Sentence {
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

pub fn fault(fault: Fault) -> Sentence {
    say(match fault {
        Fault::Newer => "friend.fault.newer",
        Fault::TooLong => "refusal.too-long",
        Fault::Name => "friend.fault.name",
        Fault::Illegal => "friend.fault.illegal",
        Fault::OutOfTurn => "friend.fault.out-of-turn",
        Fault::NoConsent => "friend.fault.no-consent",
        Fault::Rewritten => "friend.fault.rewritten",
        _ => "friend.fault.garbled",
    })
}

/// What the tab is called while the player is not looking at the board.
pub fn tab_title(status: &Status, game: &Game) -> Sentence {
    let news = match (status.consent, game.tournament().phase()) {
        _ if awaits_guest(status) || status.role == Role::Joining => presence_line(status, game),
        (Some(wanted @ Consent::Wanted(_)), _) => consent(wanted, game),
        (_, Phase::Playing(seat)) if game.controller(seat) == Controller::Here => say("friend.your-turn"),
        _ => Headline::of(game).title,
    };
    say("friend.tab-title").with("news", news)
}
