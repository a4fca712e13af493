//! Combines another copy of the log with this browser's. A relay's messages and move links both end here.

use rules::Seat;

use super::{
    Mishap, ProtocolError, RemoteGame, Role, fork,
    game_log::GameLog,
    grants, reminders,
    seat_log::{Part, SeatLog},
    seats, signing,
};
use crate::people::Name;

/// The game with all that either copy holds. `sender` is the start of the key that theirs claims to be from.
pub fn combine(ours: &RemoteGame, theirs: &GameLog, sender: &[u8]) -> Result<RemoteGame, ProtocolError> {
    if fork::has_two_guests(&ours.log, theirs) {
        return choose_guest(ours, theirs);
    }
    let mut game = ours.clone();
    seats::sign(&mut game);
    let before = game.log.clone();
    let key = signing::public_key(&game.secret_key);
    grants::take(&mut game, &theirs.grants)?;
    give_way(&mut game, theirs, &key);

    let forked = fork::forked_seats(&game.log, theirs, &game.invitation);
    if !forked.is_empty() {
        // Anyone can claim to be the sender, so a player's own copy never gives way to one in their name.
        let sender = if key.starts_with(sender) { None } else { game.log.seat_of_sender(sender) };
        if fork::does_theirs_stand(&game.log, theirs, &forked, sender) {
            adopt(&mut game, theirs, &forked)?;
        } else if game.seat().is_some_and(|seat| forked.contains(&seat.other())) {
            return Err(ProtocolError::Rewritten);
        } else {
            return Ok(ours.clone());
        }
    }

    for seat in Seat::ALL {
        if let Some(log) = &theirs.seats[seat]
            && is_news(&game, seat, log)
        {
            check(&game, seat, log)?;
            game.log.seats[seat] = Some(log.clone());
            admit(&mut game, seat, log);
        }
    }
    seats::take_granted_seat(&mut game);
    // A fork was settled in their favour because of their copy of the other seat's log. If that copy was
    // not accepted, the fork must not be either.
    if let [seat] = forked[..]
        && game.log.seats[seat.other()].as_ref().map(SeatLog::version)
            < theirs.seats[seat.other()].as_ref().map(SeatLog::version)
    {
        return Err(ProtocolError::Rewritten);
    }
    if game.log != before {
        // The rules must allow what is on the screen, the rest of that tournament, and the latest one.
        game.replay()?;
        if let Some(own) = game.own() {
            game.log.replay(&game.invitation, own.current.number, usize::MAX)?;
        }
        game.log.replay(&game.invitation, game.log.latest(), usize::MAX)?;
    }
    Ok(game)
}

/// Keeps our copy, or else takes theirs whole, as the two are games with different guests.
fn choose_guest(ours: &RemoteGame, theirs: &GameLog) -> Result<RemoteGame, ProtocolError> {
    let newcomer = RemoteGame { role: Role::Watcher, log: GameLog::default(), ..ours.clone() };
    let mut game = combine(&newcomer, theirs, &[])?;
    if !fork::does_their_guest_stand(&ours.log, &game.log) {
        return Ok(ours.clone());
    }
    if game.seat().is_none() && ours.role != Role::Watcher {
        game.role = Role::TooLate;
    }
    Ok(game)
}

/// Takes their branch of each seat that has forked.
fn adopt(game: &mut RemoteGame, theirs: &GameLog, forked: &[Seat]) -> Result<(), ProtocolError> {
    for &seat in forked {
        if let Some(log) = &theirs.seats[seat] {
            check_form(log)?;
            game.log.seats[seat] = Some(log.clone());
        }
        if game.seat() == Some(seat) {
            game.reminders.mishap = Some(Mishap::Overruled);
            reminders::note_friend_has_all(game);
        }
    }
    Ok(())
}

/// Drops a claim to the invited seat if someone else has got it. If this browser has lost its seat, says why.
fn give_way(game: &mut RemoteGame, theirs: &GameLog, key: &[u8]) {
    if has_claim_lost(game, theirs) {
        game.log.seats[game.invitation.seat()] = None;
    }
    if let Some(seat) = game.seat()
        && game.log.seat_of(key) != Some(seat)
    {
        game.role = if rank(&game.log, seat, key).is_some() { Role::Replaced } else { Role::TooLate };
    }
}

/// Whether our log of the invited seat was written by someone who did not get that seat.
fn has_claim_lost(game: &RemoteGame, theirs: &GameLog) -> bool {
    let guest = game.invitation.seat();
    let Some(claim) = &game.log.seats[guest] else { return false };
    if game.log.holder(guest).is_some() {
        return !claim.signer.is_empty() && rank(&game.log, guest, &claim.signer).is_none();
    }
    match &theirs.seats[guest] {
        // In a game of protocol 1, the seat is kept for whoever had it.
        Some(kept) if kept.signer.is_empty() && !game.invitation.names_key => !is_same_player(claim, kept),
        _ => false,
    }
}

/// The place of the latest grant of this seat to this key.
fn rank(log: &GameLog, seat: Seat, key: &[u8]) -> Option<usize> {
    log.grants.iter().rposition(|grant| grant.seat == seat && grant.key == key)
}

/// Whether a seat's log is later than ours, and claims to come from someone who may write it.
fn is_news(game: &RemoteGame, seat: Seat, theirs: &SeatLog) -> bool {
    let log = &game.log;
    let is_watcher = game.seat().is_none();
    let is_entitled = match (log.holder(seat), &log.seats[seat]) {
        // Protocol 1 had no signatures. Only a watcher, who records no result, accepts an unsigned log.
        (_, ours) if theirs.signer.is_empty() => is_watcher && ours.is_none() && !game.invitation.names_key,
        (Some(holder), _) => {
            *holder == theirs.signer || is_watcher && rank(log, seat, &theirs.signer).is_some()
        }
        (None, _) if seat == game.invitation.host => false,
        (None, Some(ours)) if ours.signer.is_empty() => is_same_player(theirs, ours),
        (None, ours) => ours.as_ref().is_none_or(|ours| ours.signer == theirs.signer),
    };
    let order = |each: &SeatLog| (!each.signer.is_empty(), rank(log, seat, &each.signer), each.version());
    is_entitled && log.seats[seat].as_ref().is_none_or(|ours| order(ours) < order(theirs))
}

/// Refuses a log that is forged, is malformed, or changes what has been played.
fn check(game: &RemoteGame, seat: Seat, theirs: &SeatLog) -> Result<(), ProtocolError> {
    if !theirs.signer.is_empty() && !signing::is_signed(theirs, &game.invitation, seat) {
        return Err(ProtocolError::Forged);
    }
    check_form(theirs)?;
    // A watcher may have missed whole tournaments, and has no result to guard.
    let Some(own) = game.own() else { return Ok(()) };
    let known = game.log.seats[seat].as_ref();
    if !is_in_reach(theirs, known, own.current.number) {
        return Err(ProtocolError::Rewritten);
    }
    let Some(known) = known else { return Ok(()) };
    // A seat's new browser knows its player by another id.
    let is_same_person = known.profile.person == theirs.profile.person || game.log.has_moved(seat);
    if !is_same_person || !is_sequel(theirs, known, own.current.number) {
        return Err(ProtocolError::Rewritten);
    }
    Ok(())
}

fn check_form(log: &SeatLog) -> Result<(), ProtocolError> {
    Name::new(&log.profile.name).map_err(|_| ProtocolError::Name)?;
    let is_in_order = log.earlier.as_ref().is_none_or(|earlier| earlier.number < log.current.number);
    if !is_in_order || log.parts().any(|part| part.size() > Part::LIMIT) {
        return Err(ProtocolError::Illegal);
    }
    Ok(())
}

/// Whether a log skips no tournament. `known` is our copy of it, and `here` the tournament that we are in.
fn is_in_reach(theirs: &SeatLog, known: Option<&SeatLog>, here: u32) -> bool {
    let there = theirs.current.number;
    if there <= here {
        return true;
    }
    match known {
        Some(known) if there <= known.current.number => true,
        // Protocol 1's tournaments are not numbered one by one.
        Some(known) if known.signer.is_empty() => theirs.part(here).is_some(),
        _ => there - here == 1 && theirs.part(here).is_some(),
    }
}

/// Whether a log only adds to our copy of it.
fn is_sequel(theirs: &SeatLog, known: &SeatLog, here: u32) -> bool {
    if theirs.current.number < known.current.number {
        return false;
    }
    // A tournament that has left the log could come back with other moves, and another champion.
    let is_revived = |part: &Part| part.number < known.current.number && known.part(part.number).is_none();
    if !known.signer.is_empty() && theirs.parts().any(is_revived) {
        return false;
    }
    let is_done_with = known.current.number < here && theirs.part(known.current.number).is_none();
    is_done_with || continues(theirs, known)
}

/// Whether the later log holds the acts of the other's last tournament, and changes none of the one before.
fn continues(later: &SeatLog, other: &SeatLog) -> bool {
    other.parts().all(|part| match later.part(part.number) {
        Some(longer) => longer.acts.starts_with(&part.acts),
        None => part.number < other.current.number,
    })
}

/// Whether a signed log is from the same player as an unsigned one, of protocol 1.
fn is_same_player(signed: &SeatLog, unsigned: &SeatLog) -> bool {
    let has_gone_on = signed.current.number > unsigned.current.number;
    signed.profile.person == unsigned.profile.person && (has_gone_on || continues(signed, unsigned))
}

/// The inviter grants the free seat to the first claim that it hears.
fn admit(game: &mut RemoteGame, seat: Seat, claim: &SeatLog) {
    if game.seat() == Some(seat.other()) && seat != game.invitation.host && game.log.holder(seat).is_none() {
        grants::give(game, seat, claim.signer.clone());
    }
}
