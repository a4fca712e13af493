//! The one thing that a player is told to do next.

use rules::Seat;

use super::{
    Consent, Errand, RemoteGame, Role, reminders, replay::Replay, seats, status::consent, upkeep::is_behind,
};
use crate::tournament::Phase;

/// What the player at this screen does next. Two players are both told to wait only while a link or a
/// message is on its way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NextStep {
    /// Pass a link on.
    Send(Errand),
    /// Play a square.
    Move,
    /// Go on from a finished round.
    NextRound,
    /// Say yes or no to a motion, or to a watcher who asks for the friend's seat.
    Answer,
    /// Someone else has the next step.
    Wait,
    /// There is a champion, the game has been ended, or this browser has lost its seat.
    Over,
}

impl NextStep {
    /// `is_live` is whether the friend has the game open now.
    pub fn of(game: &RemoteGame, is_live: bool) -> Self {
        let errand = reminders::errand(game);
        let has_request = game.request.as_ref().is_some_and(|request| !request.is_declined);
        let Ok(replay) = game.replay() else { return Self::Over };
        if game.log.seats.0.iter().flatten().any(|log| log.has_left) {
            return Self::Over;
        }
        let Some(seat) = game.seat() else {
            let is_watching = game.role == Role::Watcher && !replay.tournament.is_won();
            return match errand {
                Some(errand) => Self::Send(errand),
                None if has_request || is_watching => Self::Wait,
                None => Self::Over,
            };
        };
        if has_request && !is_live {
            return Self::Answer;
        }
        match (errand, at_the_board(game, seat, &replay, is_live)) {
            // These wait until the player has done all that they can, so that one link carries it all.
            (Some(Errand::Move | Errand::Mend) | None, Some(step)) => step,
            (Some(errand), _) => Self::Send(errand),
            (None, None) if replay.tournament.is_won() => Self::Over,
            (None, None) => Self::Wait,
        }
    }

    /// Its name in the page's `data-step`.
    pub fn word(&self) -> &'static str {
        match self {
            Self::Send(Errand::Invite) => "invite",
            Self::Send(_) => "send",
            Self::Move => "move",
            Self::NextRound => "next",
            Self::Answer => "answer",
            Self::Wait => "wait",
            Self::Over => "over",
        }
    }
}

/// What the player can do without hearing from the friend.
fn at_the_board(game: &RemoteGame, seat: Seat, replay: &Replay, is_live: bool) -> Option<NextStep> {
    match (replay.tournament.phase(), consent(seat, replay)) {
        (_, Some(Consent::Wanted(_))) => Some(NextStep::Answer),
        (_, Some(Consent::Awaited(_))) => None,
        (Phase::Playing(mover), _) if mover == seat => Some(NextStep::Move),
        (Phase::RoundOver(_), _) => {
            let opens_next = replay.tournament.round().opener() != seat;
            if opens_next || is_live || has_more_to_see(game) { Some(NextStep::NextRound) } else { None }
        }
        (Phase::Playing(_) | Phase::Champion(_), _) => None,
    }
}

fn has_more_to_see(game: &RemoteGame) -> bool {
    let (Some(own), Some(friend)) = (game.own(), game.friend()) else { return false };
    is_behind(game) || !own.has_seen(friend)
}

/// Whether the friend waits for this browser's player: to act, to send a link, or to see a champion.
pub fn awaits_player(game: &RemoteGame) -> bool {
    match NextStep::of(game, false) {
        NextStep::Wait => false,
        NextStep::Over => game.deserter().is_none() && !game.has_left() && has_more_to_see(game),
        NextStep::Send(_) | NextStep::Move | NextStep::NextRound | NextStep::Answer => !seats::is_free(game),
    }
}
