//! Ed25519 signatures, on a seat's log and on the grant of a seat.

use ed25519_compact::{KeyPair, SecretKey, Signature};
use rules::Seat;
use serde::Serialize;

use super::{
    Invitation,
    game_log::Grant,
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

/// The signature on a grant at this place among the grants.
pub fn sign_grant(
    invitation: &Invitation,
    place: usize,
    seat: Seat,
    key: &[u8],
    secret_key: &[u8],
) -> Vec<u8> {
    Claim::Grant(invitation, place, seat, key).sign(secret_key).unwrap_or_default()
}

pub fn is_granted(grant: &Grant, invitation: &Invitation, place: usize, grantor: &[u8]) -> bool {
    Claim::Grant(invitation, place, grant.seat, &grant.key).is_signed_by(grantor, &grant.signature)
}
