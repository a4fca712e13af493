//! What a page shows of a game, beside the board.

use rules::{BySeat, Seat};

use super::{
    Motion, NextStep, Presence, ProtocolError, Reaction, RemoteGame, Role, act::Declaration, presence::Pulse,
    replay::Replay, seat_log::SeatLog, seats,
};
use crate::tournament::Tournament;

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

/// Where a watcher's request for a seat stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatRequest {
    /// Someone asks this player for the friend's seat.
    Wanted(Seat),
    /// This browser has asked, and waits.
    Awaited(Seat),
    /// The player has said no to this browser.
    Refused(Seat),
}

/// The game as one tab knows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    /// What this browser is to the game.
    pub role: Role,
    /// What the player does next.
    pub step: NextStep,
    /// Whether the friend is there.
    pub presence: Presence,
    /// Whether the friend has seen this seat's last move, if it was the last to act.
    pub is_move_seen: Option<bool>,
    /// The motion to show, a question from the friend first.
    pub consent: Option<Consent>,
    /// The motions that this player may ask for now.
    pub may_ask: Vec<Motion>,
    /// The request for a seat to show.
    pub request: Option<SeatRequest>,
    /// The seats that this watcher may ask for now, the invited one first.
    pub vacant: Vec<Seat>,
    /// Why the last message was refused.
    pub refusal: Option<ProtocolError>,
    /// Each seat's reaction, for a few seconds, and when it came.
    pub reactions: BySeat<Option<(Reaction, u64)>>,
}

impl Status {
    pub(super) fn of(game: &RemoteGame, pulse: &Pulse, refusal: Option<ProtocolError>) -> Self {
        let seat = game.seat();
        let logs = &game.log.seats;
        let invited = game.invitation.seat();
        // The friend's seat, or for a watcher both.
        let others = || [invited, invited.other()].into_iter().filter(move |&other| Some(other) != seat);
        let presence = match others().find(|&other| logs[other].as_ref().is_some_and(|log| log.has_left)) {
            Some(other) => Presence::Left(other),
            None if others().any(|other| logs[other].is_none()) => Presence::Waiting,
            None if others().all(|other| pulse.is_live(other)) => Presence::Live,
            None => Presence::Away,
        };
        let request = game.request.as_ref().and_then(|request| match (seat, request.is_declined) {
            (Some(_), false) if presence != Presence::Live => Some(SeatRequest::Wanted(request.seat)),
            (Some(_), _) => None,
            (None, false) => Some(SeatRequest::Awaited(request.seat)),
            (None, true) => Some(SeatRequest::Refused(request.seat)),
        });
        let consent = match (seat, game.replay()) {
            (Some(seat), Ok(replay)) => consent(seat, &replay),
            _ => None,
        };
        let is_anyone_away = matches!(presence, Presence::Away | Presence::Waiting) && !seats::is_free(game);
        let may_ask_for_seat = seat.is_none() && is_anyone_away && seats::may_move(game);
        Self {
            role: game.role,
            step: NextStep::of(game, presence == Presence::Live),
            presence,
            is_move_seen: is_move_seen(game),
            consent,
            may_ask: Motion::ALL
                .into_iter()
                .filter(|&motion| game.clone().vote(motion, true).is_ok())
                .collect(),
            request,
            vacant: others().filter(|&other| may_ask_for_seat && !pulse.is_live(other)).collect(),
            refusal,
            reactions: pulse.reactions,
        }
    }
}

fn is_move_seen(game: &RemoteGame) -> Option<bool> {
    let own = game.own()?;
    own.last_word()?;
    if !game.friend().is_some_and(|friend| friend.has_seen(own)) {
        return Some(false);
    }
    let round = game.tournament().ok()?.round().clone();
    let last_mover = round.moves().len().checked_sub(1).map(|ply| round.mover_of(ply));
    let last_to_act = round.resigned().or(last_mover);
    if last_to_act == game.seat() { Some(true) } else { None }
}

pub(super) fn consent(seat: Seat, replay: &Replay) -> Option<Consent> {
    let find = |test: &dyn Fn(Motion) -> bool| {
        Motion::ALL.into_iter().find(|&motion| test(motion) && motion.applies(&replay.tournament))
    };
    let is_open = |asker: Seat, motion| {
        replay.says(asker, Declaration::For(motion)) && !replay.has_voted(asker.other(), motion)
    };
    let is_refused = |motion| {
        replay.says(seat, Declaration::For(motion)) && replay.says(seat.other(), Declaration::Against(motion))
    };
    if let Some(motion) = find(&|motion| is_open(seat.other(), motion)) {
        return Some(Consent::Wanted(motion));
    }
    if let Some(motion) = find(&|motion| is_open(seat, motion)) {
        return Some(Consent::Awaited(motion));
    }
    if let Some(motion) = find(&is_refused) {
        return Some(Consent::Refused(motion));
    }
    if replay.tournament.round().outcome().is_some() {
        return None;
    }
    replay.enacted.map(Consent::Granted)
}

/// Whether a player's log has this tournament still to be won. One that was won can be again, if the winning
/// branch of a fork is overruled.
pub fn is_undecided(game: &RemoteGame, number: u32) -> bool {
    game.seat().is_some()
        && number >= game.log.latest()
        && game
            .log
            .replay(&game.invitation, number, usize::MAX)
            .is_ok_and(|replay| !replay.tournament.is_won())
}

/// The won tournaments that a player's log still holds, each with its number.
pub fn results(game: &RemoteGame) -> Vec<(u32, Tournament)> {
    let (Some(own), Some(friend)) = (game.own(), game.friend()) else { return Vec::new() };
    let mut numbers: Vec<u32> = own.parts().map(|part| part.number).collect();
    if friend.current.number > own.current.number {
        numbers.push(friend.current.number);
    }
    let mut results = Vec::new();
    for number in numbers {
        let has_dropped_it = |log: &SeatLog| log.current.number > number && log.part(number).is_none();
        if has_dropped_it(own) || has_dropped_it(friend) {
            continue;
        }
        if let Ok(replay) = game.log.replay(&game.invitation, number, usize::MAX)
            && replay.tournament.is_won()
        {
            results.push((number, replay.tournament));
        }
    }
    results
}
