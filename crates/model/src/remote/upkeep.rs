//! What a player's browser adds to its log by itself.

use super::{
    Motion, RemoteGame,
    act::SeatAct,
    seat_log::{LogPosition, SeatLog},
};
use crate::tournament::Phase;

/// Carries out what both have agreed to, if this is the seat to move.
pub fn enact(game: &mut RemoteGame) -> Option<()> {
    let replay = game.replay().ok()?;
    let is_due = |&motion: &Motion| replay.is_agreed(motion) && motion.applies(&replay.tournament);
    let motion = Motion::ALL.into_iter().find(is_due)?;
    (replay.tournament.phase() == Phase::Playing(game.seat()?))
        .then(|| _ = game.append(SeatAct::Enact(motion)))
}

/// Notes how much of the friend's log is on the screen.
pub fn acknowledge(game: &mut RemoteGame) -> Option<()> {
    let (own, friend) = (game.own()?, game.friend()?);
    let seen = shown(own, friend)?;
    let is_news = seen.0 > own.seen.0 || seen > own.seen && !own.has_seen(friend);
    is_news.then(|| game.edit().map(|own| own.seen = seen))?
}

fn shown(own: &SeatLog, friend: &SeatLog) -> Option<LogPosition> {
    let part = friend.part(own.current.number.min(friend.current.number))?;
    let rounds = if part.number == own.current.number { own.current.rounds() } else { usize::MAX };
    let by_round = part.acts.split_inclusive(|&act| act == SeatAct::NextRound);
    Some((part.number, by_round.take(rounds).map(<[SeatAct]>::len).sum()))
}

/// Drops the tournament before, once the friend has it and has left it too.
pub fn forget_earlier(game: &mut RemoteGame) -> Option<()> {
    let (own, friend) = (game.own()?, game.friend()?);
    let is_shared = own.earlier.is_some() && friend.seen.0 == own.current.number;
    is_shared.then(|| game.edit().map(|own| own.earlier = None))?
}

/// Whether the friend has gone on to a later round or tournament.
pub fn is_behind(game: &RemoteGame) -> bool {
    // Rounds that were begun while a deciding resignation was on its way do not count.
    let is_won = game.tournament().is_ok_and(|shown| shown.is_won());
    let place = |log: &SeatLog| (log.current.number, if is_won { 0 } else { log.current.rounds() });
    game.own().zip(game.friend()).is_some_and(|(own, friend)| place(own) < place(friend))
}

/// Whether there is a champion, and each player has seen all that the other did.
pub fn is_settled(game: &RemoteGame) -> bool {
    let is_shared = |(own, friend): (&SeatLog, &SeatLog)| {
        own.current.number == friend.current.number && own.has_seen(friend) && friend.has_seen(own)
    };
    game.own().zip(game.friend()).is_some_and(is_shared)
        && game.tournament().is_ok_and(|shown| shown.is_won())
}
