//! Combines another copy of the log with this browser's. A relay's messages and move links both end here.

use rules::Seat;

use super::{
    ProtocolError, RemoteGame, Role,
    game_log::{GameLog, Grant},
    seat_log::{Part, SeatLog},
    seats::{self, GRANT_LIMIT},
    signing,
};
use crate::people::Name;

/// The game with all that either copy holds.
pub fn combine(game: &RemoteGame, theirs: &GameLog) -> Result<RemoteGame, ProtocolError> {
    let mut game = game.clone();
    seats::sign(&mut game);
    let (before, key) = (game.log.clone(), signing::public_key(&game.secret_key));
    take_grants(&mut game, &theirs.grants)?;
    give_way(&mut game, theirs, &key);

    for seat in Seat::ALL {
        if let Some(log) = theirs.seats[seat].as_ref().filter(|log| is_news(&game, seat, log)) {
            check(&game, seat, log)?;
            game.log.seats[seat] = Some(log.clone());
            admit(&mut game, seat, log);
        }
    }
    if let Some(seat) = game.log.seat_of(&key).filter(|&seat| game.log.seats[seat].is_some()) {
        game.role = Role::Player(seat);
    }
    if game.log != before {
        game.replay()?;
        for number in
            [game.own().map(|own| own.current.number), Some(game.log.latest())].into_iter().flatten()
        {
            game.log.replay(game.invitation.rules, number, usize::MAX)?;
        }
    }
    Ok(game)
}

fn take_grants(game: &mut RemoteGame, theirs: &[Grant]) -> Result<(), ProtocolError> {
    if theirs.len() > GRANT_LIMIT || game.log.grants.iter().zip(theirs).any(|(our, their)| our != their) {
        return Err(ProtocolError::Forged);
    }
    for grant in theirs.iter().skip(game.log.grants.len()) {
        if !signing::is_next_grant(grant, &game.log, &game.invitation) {
            return Err(ProtocolError::Forged);
        }
        game.log.grants.push(grant.clone());
    }
    Ok(())
}

/// Drops a claim to the free seat that has lost, and gives up a seat that has gone to someone else.
fn give_way(game: &mut RemoteGame, theirs: &GameLog, key: &[u8]) {
    let guest = game.invitation.seat();
    let has_lost = |claim: &mut SeatLog, log: &GameLog| match &theirs.seats[guest] {
        _ if log.holder(guest).is_some() => {
            !claim.signer.is_empty() && rank(log, guest, &claim.signer).is_none()
        }
        // In a game of protocol 1, the seat is kept for whoever had it.
        Some(kept) if kept.signer.is_empty() && !game.invitation.names_key => !is_heir(claim, kept),
        _ => false,
    };
    let mut claim = game.log.seats[guest].take();
    claim.take_if(|claim| has_lost(claim, &game.log));
    game.log.seats[guest] = claim;
    if let Some(seat) = game.seat().filter(|&seat| game.log.seat_of(key) != Some(seat)) {
        game.role = if rank(&game.log, seat, key).is_some() { Role::Replaced } else { Role::TooLate };
    }
}

/// The place of the latest grant of this seat to this key.
fn rank(log: &GameLog, seat: Seat, key: &[u8]) -> Option<usize> {
    log.grants.iter().rposition(|grant| grant.seat == seat && grant.key == key)
}

/// Whether a seat's log is later than ours, and claims to come from someone who may write it.
fn is_news(game: &RemoteGame, seat: Seat, theirs: &SeatLog) -> bool {
    let (log, is_watcher) = (&game.log, game.seat().is_none());
    let is_entitled = match (log.holder(seat), &log.seats[seat]) {
        // Protocol 1 had no signatures. Only someone who has nothing at stake takes its word.
        (_, ours) if theirs.signer.is_empty() => is_watcher && ours.is_none() && !game.invitation.names_key,
        (Some(holder), _) => {
            *holder == theirs.signer || is_watcher && rank(log, seat, &theirs.signer).is_some()
        }
        (None, _) if seat == game.invitation.host => false,
        (None, Some(ours)) if ours.signer.is_empty() => is_heir(theirs, ours),
        (None, ours) => ours.as_ref().is_none_or(|ours| ours.signer == theirs.signer),
    };
    let order = |each: &SeatLog| (!each.signer.is_empty(), rank(log, seat, &each.signer), each.version());
    is_entitled && log.seats[seat].as_ref().is_none_or(|ours| order(ours) < order(theirs))
}

fn check(game: &RemoteGame, seat: Seat, theirs: &SeatLog) -> Result<(), ProtocolError> {
    if !theirs.signer.is_empty() && !signing::is_signed(theirs, &game.invitation, seat) {
        return Err(ProtocolError::Forged);
    }
    Name::new(&theirs.profile.name).map_err(|_| ProtocolError::Name)?;
    let is_in_order = theirs.earlier.as_ref().is_none_or(|earlier| earlier.number < theirs.current.number);
    if !is_in_order || theirs.parts().any(|part| part.size() > Part::LIMIT) {
        return Err(ProtocolError::Illegal);
    }
    // A watcher may have missed whole tournaments, and has no result to guard.
    let Some(own) = game.own() else { return Ok(()) };
    let (here, there) = (own.current.number, theirs.current.number);
    let is_in_reach = match &game.log.seats[seat] {
        Some(ours) if there <= ours.current.number => true,
        // Protocol 1's tournaments are not numbered one by one.
        Some(ours) if ours.signer.is_empty() => there <= here || theirs.part(here).is_some(),
        _ => there <= here || there - here == 1 && theirs.part(here).is_some(),
    };
    let is_sequel = |ours: &SeatLog| {
        let is_done_with = ours.current.number < here && theirs.part(ours.current.number).is_none();
        // A tournament that has left the log could come back with other moves, and another champion.
        let is_revived = |part: &Part| part.number < ours.current.number && ours.part(part.number).is_none();
        ours.profile.person == theirs.profile.person
            && (ours.signer.is_empty() || !theirs.parts().any(is_revived))
            && ours.current.number <= there
            && (is_done_with || continues(theirs, ours))
    };
    (is_in_reach && game.log.seats[seat].as_ref().is_none_or(is_sequel))
        .then_some(())
        .ok_or(ProtocolError::Rewritten)
}

/// Whether the later log holds the acts of the other's last tournament, and changes none of the one before.
fn continues(later: &SeatLog, other: &SeatLog) -> bool {
    other.parts().all(|part| match later.part(part.number) {
        Some(longer) => longer.acts.starts_with(&part.acts),
        None => part.number < other.current.number,
    })
}

/// Whether a signed log is from the same player as one of protocol 1.
fn is_heir(signed: &SeatLog, unsigned: &SeatLog) -> bool {
    let has_gone_on = signed.current.number > unsigned.current.number;
    signed.profile.person == unsigned.profile.person && (has_gone_on || continues(signed, unsigned))
}

/// The inviter grants the free seat to the first claim that it hears.
fn admit(game: &mut RemoteGame, seat: Seat, claim: &SeatLog) {
    if game.seat() == Some(seat.other()) && game.log.holder(seat).is_none() {
        signing::grant(&mut game.log, &game.invitation, seat, claim.signer.clone(), &game.secret_key);
    }
}
