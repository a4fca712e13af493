//! What a player's browser adds to its log by itself.

use super::{
    Motion, RemoteGame,
    act::SeatAct,
    seat_log::{LogPosition, SeatLog},
};
use crate::tournament::Phase;

/// Carries out what both have agreed to, if this is the seat to move.
pub fn enact(game: &mut RemoteGame) {
    let Some(seat) = game.seat() else { return };
    let Ok(replay) = game.replay() else { return };
    if replay.tournament.phase() != Phase::Playing(seat) {
        return;
    }
    let is_due = |&motion: &Motion| replay.is_agreed(motion) && motion.applies(&replay.tournament);
    if let Some(motion) = Motion::ALL.into_iter().find(is_due) {
        // This fails only if the log is full, and the motion is then not carried out.
        _ = game.append(SeatAct::Enact(motion));
    }
}

/// Notes how much of the friend's log is on the screen.
pub fn acknowledge(game: &mut RemoteGame) {
    let (Some(own), Some(friend)) = (game.own(), game.friend()) else { return };
    let Some(seen) = shown(own, friend) else { return };
    let is_later_tournament = seen.0 > own.seen.0;
    let has_seen_more = seen > own.seen && !own.has_seen(friend);
    if (is_later_tournament || has_seen_more)
        && let Some(own) = game.edit()
    {
        own.seen = seen;
    }
}

/// How much of the friend's log falls within the rounds that this player has come to.
fn shown(own: &SeatLog, friend: &SeatLog) -> Option<LogPosition> {
    let part = friend.part(own.current.number.min(friend.current.number))?;
    let rounds = if part.number == own.current.number { own.current.rounds() } else { usize::MAX };
    let by_round = part.acts.split_inclusive(|&act| act == SeatAct::NextRound);
    Some((part.number, by_round.take(rounds).map(<[SeatAct]>::len).sum()))
}

/// Whether the friend has gone on to a later round or tournament.
pub fn is_behind(game: &RemoteGame) -> bool {
    let (Some(own), Some(friend)) = (game.own(), game.friend()) else { return false };
    // Rounds that were begun while a deciding resignation was on its way do not count.
    let is_won = game.tournament().is_ok_and(|shown| shown.is_won());
    let place = |log: &SeatLog| (log.current.number, if is_won { 0 } else { log.current.rounds() });
    place(own) < place(friend)
}

/// Goes on to the round or the rematch that a link has news of, if the player had seen the result `before` it.
pub fn follow_friend(game: &mut RemoteGame, before: &RemoteGame) {
    let (Some(own), Some(friend)) = (before.own(), before.friend()) else { return };
    let was_over = before.tournament().is_ok_and(|shown| shown.round().outcome().is_some());
    if was_over && own.has_seen(friend) && is_behind(game) {
        _ = game.go_on();
    }
}

/// Whether there is a champion, and each player has seen all that the other did.
pub fn is_settled(game: &RemoteGame) -> bool {
    let (Some(own), Some(friend)) = (game.own(), game.friend()) else { return false };
    own.current.number == friend.current.number
        && own.has_seen(friend)
        && friend.has_seen(own)
        && game.tournament().is_ok_and(|shown| shown.is_won())
}
