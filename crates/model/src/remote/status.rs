//! What a page shows of a game, beside the board.

use rules::{BySeat, Seat};

use super::{
    Motion, Presence, ProtocolError, Reaction, RemoteGame, Role, act::Declaration, presence::Pulse,
    replay::Replay, seats,
};
use crate::tournament::{Phase, Tournament};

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

/// Where a watcher's wish for a seat stands.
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
        let (seat, logs, invited) = (game.seat(), &game.log.seats, game.invitation.seat());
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
        let may_ask_for_seat = seat.is_none() && presence == Presence::Away && seats::may_move(game);
        Self {
            role: game.role,
            presence,
            is_move_seen: is_move_seen(game),
            consent: seat.zip(game.replay().ok()).and_then(|(seat, replay)| consent(seat, &replay)),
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
    let own = game.own().filter(|own| own.last_word().is_some())?;
    if !game.friend().is_some_and(|friend| friend.has_seen(own)) {
        return Some(false);
    }
    let round = game.tournament().ok()?.round().clone();
    let last_mover = round.moves().len().checked_sub(1).map(|ply| round.mover_of(ply));
    (round.resigned().or(last_mover) == game.seat()).then_some(true)
}

fn consent(seat: Seat, replay: &Replay) -> Option<Consent> {
    let find = |test: &dyn Fn(Motion) -> bool| {
        Motion::ALL.into_iter().find(|&motion| test(motion) && motion.applies(&replay.tournament))
    };
    let is_open = |asker: Seat, motion| {
        replay.says(asker, Declaration::For(motion)) && !replay.has_voted(asker.other(), motion)
    };
    let is_refused = |motion| {
        replay.says(seat, Declaration::For(motion)) && replay.says(seat.other(), Declaration::Against(motion))
    };
    (find(&|motion| is_open(seat.other(), motion)).map(Consent::Wanted))
        .or_else(|| find(&|motion| is_open(seat, motion)).map(Consent::Awaited))
        .or_else(|| find(&is_refused).map(Consent::Refused))
        .or(replay.enacted.filter(|_| replay.tournament.round().outcome().is_none()).map(Consent::Granted))
}

/// Whether the friend waits for this browser's player: to move, to answer, or to see a result.
pub fn awaits_player(game: &RemoteGame) -> bool {
    let (Some(seat), Some(own), Some(friend)) = (game.seat(), game.own(), game.friend()) else {
        return false;
    };
    let Ok(latest) = game.log.replay(game.invitation.rules, game.log.latest(), usize::MAX) else {
        return false;
    };
    let is_to_play = match latest.tournament.phase() {
        Phase::Playing(mover) => mover == seat,
        Phase::RoundOver(_) => latest.tournament.round().opener() != seat || !own.has_seen(friend),
        Phase::Champion(_) => !own.has_seen(friend),
    };
    let is_asked = matches!(consent(seat, &latest), Some(Consent::Wanted(_)))
        || game.request.as_ref().is_some_and(|request| !request.is_declined);
    !friend.has_left && (is_to_play || is_asked)
}

/// The won tournaments that a player's log still holds, each with its number.
pub fn results(game: &RemoteGame) -> Vec<(u32, Tournament)> {
    let (Some(own), Some(friend)) = (game.own(), game.friend()) else { return Vec::new() };
    let ahead = Some(friend.current.number).filter(|&number| number > own.current.number);
    let numbers = own.parts().map(|part| part.number).chain(ahead);
    let is_whole = |&number: &u32| {
        [own, friend].iter().all(|log| log.current.number <= number || log.part(number).is_some())
    };
    let replay =
        |number| Some((number, game.log.replay(game.invitation.rules, number, usize::MAX).ok()?.tournament));
    numbers.filter(is_whole).filter_map(replay).filter(|(_, tournament)| tournament.is_won()).collect()
}
