//! Ed25519 signatures, on a seat's log and on the grant of a seat.

use ed25519_compact::{KeyPair, SecretKey, Signature};
use rules::Seat;
use serde::Serialize;

use super::{
    Invitation, cipher,
    game_log::{GameLog, Grant},
    seat_log::{PublicKey, SeatLog},
};

/// What a browser makes its key for one game from. It must come from a cryptographic source.
pub type Seed = [u8; 32];

/// What a signature is on. Each names its game, so that it counts in no other.
#[derive(Serialize)]
enum Claim<'a> {
    Log(&'a Invitation, Seat, &'a SeatLog),
    /// With its place among the grants.
    Grant(&'a Invitation, usize, Seat, &'a [u8]),
}

impl Claim<'_> {
    fn sign(&self, secret_key: &[u8]) -> Option<Vec<u8>> {
        let key = SecretKey::from_slice(secret_key).ok()?;
        let bytes = postcard::to_allocvec(self).ok()?;
        Some(key.sign(bytes, None).to_vec())
    }

    fn is_signed_by(&self, key: &[u8], signature: &[u8]) -> bool {
        let Ok(key) = ed25519_compact::PublicKey::from_slice(key) else { return false };
        let Ok(signature) = Signature::from_slice(signature) else { return false };
        let Ok(bytes) = postcard::to_allocvec(self) else { return false };
        key.verify(bytes, &signature).is_ok()
    }
}

/// Empty for the one seed that makes no key, which is all zeros.
pub fn secret_key(seed: Seed) -> Vec<u8> {
    KeyPair::try_from_seed(seed.into()).map(|pair| pair.sk.to_vec()).unwrap_or_default()
}

pub fn public_key(secret_key: &[u8]) -> PublicKey {
    SecretKey::from_slice(secret_key).map(|key| key.public_key().to_vec()).unwrap_or_default()
}

pub fn sign_log(log: &mut SeatLog, invitation: &Invitation, seat: Seat, secret_key: &[u8]) {
    log.signer = public_key(secret_key);
    // What is signed is the log with an empty signature.
    log.signature.clear();
    log.signature = Claim::Log(invitation, seat, log).sign(secret_key).unwrap_or_default();
}

/// Whether the log's signature matches its signer. It does not check that the signer holds the seat.
pub fn is_signed(log: &SeatLog, invitation: &Invitation, seat: Seat) -> bool {
    let unsigned = SeatLog { signature: Vec::new(), ..log.clone() };
    Claim::Log(invitation, seat, &unsigned).is_signed_by(&log.signer, &log.signature)
}

pub fn grant(log: &mut GameLog, invitation: &Invitation, seat: Seat, key: PublicKey, secret_key: &[u8]) {
    let place = log.grants.len();
    // The inviter's own grant is not signed: the invitation's secret proves it.
    let signature = if place == 0 {
        Vec::new()
    } else {
        Claim::Grant(invitation, place, seat, &key).sign(secret_key).unwrap_or_default()
    };
    log.grants.push(Grant { seat, key, signature });
}

/// Whether a grant may follow those of the log.
pub fn is_next_grant(grant: &Grant, log: &GameLog, invitation: &Invitation) -> bool {
    if log.grants.is_empty() {
        let is_named = !invitation.names_key || cipher::secret_of(&grant.key) == invitation.secret;
        return grant.seat == invitation.host && is_named && grant.signature.is_empty();
    }
    let claim = Claim::Grant(invitation, log.grants.len(), grant.seat, &grant.key);
    let Some(grantor) = log.holder(grant.seat.other()) else { return false };
    *grantor != grant.key
        && ed25519_compact::PublicKey::from_slice(&grant.key).is_ok()
        && claim.is_signed_by(grantor, &grant.signature)
}
