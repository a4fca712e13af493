//! A seat's log *forks* when its browser signs two different sequels: two tabs play at once, or a move is
//! sent and its write is lost. The branch that the other player has answered stands.

use rules::Seat;

use super::{
    Invitation,
    game_log::GameLog,
    seat_log::{LogPosition, Part, SeatLog},
    signing,
};

/// The seats whose two logs have gone different ways, under one key.
pub fn forked_seats(ours: &GameLog, theirs: &GameLog, invitation: &Invitation) -> Vec<Seat> {
    let is_forked = |&seat: &Seat| match (&ours.seats[seat], &theirs.seats[seat]) {
        (Some(our), Some(their)) => {
            our.signer == their.signer && diverge(our, their) && signing::is_signed(their, invitation, seat)
        }
        _ => false,
    };
    Seat::ALL.into_iter().filter(is_forked).collect()
}

/// Whether neither log can grow into the other.
pub fn diverge(one: &SeatLog, other: &SeatLog) -> bool {
    // A seat adds nothing to a tournament that it has left.
    let leads_to = |log: &SeatLog, part: &Part, longer: &Part| {
        if part.number == log.current.number { longer.acts.starts_with(&part.acts) } else { part == longer }
    };
    one.parts().any(|part| match other.part(part.number) {
        Some(rival) => !leads_to(one, part, rival) && !leads_to(other, rival, part),
        None => false,
    })
}

/// Whether their copy stands against ours. Both sides come to the same answer.
///
/// The seat that has forked has no say, so it cannot take a move back. The copy with the later log of the
/// *other* seat stands, or else the one that the other seat's player holds.
pub fn does_theirs_stand(ours: &GameLog, theirs: &GameLog, forked: &[Seat], sender: Option<Seat>) -> bool {
    let &[seat] = forked else { return progress(theirs) > progress(ours) };
    let judge = seat.other();
    match (&ours.seats[judge], &theirs.seats[judge]) {
        (Some(our), Some(their)) if our.version() == their.version() => sender == Some(judge),
        (Some(our), Some(their)) => our.version() < their.version(),
        (None, their) => their.is_some(),
        (Some(_), None) => false,
    }
}

/// Orders two copies in which both seats have forked. It goes by the shorter log, which no player can
/// lengthen alone.
fn progress(log: &GameLog) -> impl Ord {
    (shorter_log(log), Vec::from_iter(log.seats.0.iter().flatten().map(|log| &log.signature)))
}

fn shorter_log(log: &GameLog) -> Option<LogPosition> {
    let length = |log: &Option<SeatLog>| log.as_ref().map(|log| (log.current.number, log.current.acts.len()));
    log.seats.0.iter().map(length).min().flatten()
}

/// Whether the inviter has forked in another way, by giving the free seat to two guests.
pub fn has_two_guests(ours: &GameLog, theirs: &GameLog) -> bool {
    match (&ours.grants[..], &theirs.grants[..]) {
        ([inviter, guest], [same, rival]) => inviter == same && guest.key != rival.key,
        _ => false,
    }
}

/// Of those two guests, the one whose game has got further keeps the seat.
pub fn does_their_guest_stand(ours: &GameLog, theirs: &GameLog) -> bool {
    let order = |log: &GameLog| (shorter_log(log), log.grants.last().map(|grant| grant.key.clone()));
    order(theirs) > order(ours)
}
