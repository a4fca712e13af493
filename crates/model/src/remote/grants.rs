//! Which key holds which seat.
//!
//! The first grant is the inviter's own, which the invitation's secret proves. Each later one is signed by
//! the holder of the other seat.
//!
//! The inviter may ask for their seat from another browser before the first one has heard of the guest. The
//! guest then *vouches*: they write the grants that are missing, unsigned, and sign the third.

use rules::Seat;

use super::{
    Invitation, ProtocolError, RemoteGame, cipher,
    game_log::{GameLog, Grant},
    seat_log::PublicKey,
    signing,
};

/// One grant for each seat, and six transfers to another browser. More would not fit in a move link.
pub const GRANT_LIMIT: usize = 8;
/// The fewest grants that hold a guest's vouching whole.
pub const FOUNDING_GRANTS: usize = 3;

/// Adds a grant that is not signed: the inviter's own, or one that a guest vouches for.
pub fn declare(log: &mut GameLog, seat: Seat, key: PublicKey) {
    log.grants.push(Grant { seat, key, signature: Vec::new() });
}

/// Gives the other seat to a key.
pub fn give(game: &mut RemoteGame, seat: Seat, key: PublicKey) {
    if game.log.holder(seat.other()).is_none() {
        if game.log.grants.is_empty() {
            // An invitation has only a hash of the inviter's key.
            declare(&mut game.log, seat, PublicKey::new());
        }
        declare(&mut game.log, seat.other(), signing::public_key(&game.secret_key));
    }
    let signature =
        signing::sign_grant(&game.invitation, game.log.grants.len(), seat, &key, &game.secret_key);
    game.log.grants.push(Grant { seat, key, signature });
}

/// Takes in the grants that this browser lacks.
pub fn take(game: &mut RemoteGame, theirs: &[Grant]) -> Result<(), ProtocolError> {
    if theirs.len() > GRANT_LIMIT {
        return Err(ProtocolError::Forged);
    }
    if !game.log.grants.iter().zip(theirs).all(|(our, their)| agree(our, their)) {
        // Anyone with the link can vouch, so whoever has no seat takes the inviter's word over that.
        if game.seat().is_some() || !is_vouched(&game.log.grants) || is_vouched(theirs) {
            return Err(ProtocolError::Forged);
        }
        game.log = GameLog::default();
    }
    for grant in theirs.iter().skip(game.log.grants.len()) {
        if !may_follow(grant, &game.log, &game.invitation, is_vouched(theirs)) {
            return Err(ProtocolError::Forged);
        }
        game.log.grants.push(grant.clone());
    }
    Ok(())
}

/// Whether the inviter's seat moved before the guest had heard anything from it.
pub fn is_inviter_unheard(log: &GameLog) -> bool {
    log.grants.first().is_some_and(|grant| grant.key.is_empty())
}

fn is_vouched(grants: &[Grant]) -> bool {
    matches!(grants, [first, second, third, ..] if second.signature.is_empty() && third.seat == first.seat)
}

/// The inviter's first browser may since have signed what the guest vouched for.
fn agree(one: &Grant, other: &Grant) -> bool {
    one.seat == other.seat && (one.key == other.key || one.key.is_empty() || other.key.is_empty())
}

fn may_follow(grant: &Grant, log: &GameLog, invitation: &Invitation, is_vouched: bool) -> bool {
    let place = log.grants.len();
    if place == 0 {
        let is_named = !invitation.names_key || cipher::secret_of(&grant.key) == invitation.secret;
        let is_known = if grant.key.is_empty() { is_vouched } else { is_named };
        return grant.seat == invitation.host && is_known && grant.signature.is_empty();
    }
    let Some(grantor) = log.holder(grant.seat.other()) else { return false };
    if *grantor == grant.key || grant.key.len() != ed25519_compact::PublicKey::BYTES {
        return false;
    }
    place == 1 && is_vouched || signing::is_granted(grant, invitation, place, grantor)
}
