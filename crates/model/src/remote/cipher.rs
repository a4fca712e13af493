//! All that is derived from a link's secret, each by HKDF-SHA-256: the key, the topic and the ids.
//!
//! It does not use WebCrypto, which a page served over plain HTTP on a home network cannot reach.

use chacha20poly1305::{KeyInit, XChaCha20Poly1305, aead::Aead};
use hkdf::Hkdf;
use sha2::Sha256;

use super::Invitation;
use crate::id::Id;

/// Seals and opens one game's messages, with XChaCha20-Poly1305.
#[derive(Clone)]
pub struct Cipher(Hkdf<Sha256>);

impl Cipher {
    /// The cipher of everyone who holds this invitation.
    pub fn new(invitation: &Invitation) -> Self {
        Self::of(invitation.to_string().as_bytes())
    }

    fn of(secret: &[u8]) -> Self {
        Self(Hkdf::new(Some(b"bee-and-sunflower"), secret))
    }

    /// Where the game's messages go on a relay. It is public, and of no help in finding the key.
    pub fn topic(&self) -> String {
        format!("bee-and-sunflower/{:032x}", u128::from_be_bytes(self.derive(&[b"topic"])))
    }

    /// The id of the game, the same in every browser.
    pub fn game_id(&self) -> Id {
        Id(u64::from_be_bytes(self.derive(&[b"game"])))
    }

    /// Both sides give a result the same id, so it counts once even if their records are merged.
    pub fn result_id(&self, tournament: u32) -> Id {
        Id(u64::from_be_bytes(self.derive(&[b"result", &tournament.to_be_bytes()])))
    }

    /// The nonce, then the ciphertext and its tag. The nonce is a keyed hash of the message, so two
    /// messages never share one, and a game that has not changed has the same move link.
    pub fn seal(&self, message: &[u8]) -> Option<Vec<u8>> {
        let nonce: [u8; 24] = self.derive(&[b"nonce", message]);
        let ciphertext = self.aead().encrypt(&nonce.into(), message).ok()?;
        Some([&nonce[..], &ciphertext].concat())
    }

    /// `None` unless it was sealed under the same invitation, and has not changed since.
    pub fn open(&self, sealed: &[u8]) -> Option<Vec<u8>> {
        let (&nonce, ciphertext) = sealed.split_first_chunk::<24>()?;
        self.aead().decrypt(&nonce.into(), ciphertext).ok()
    }

    fn aead(&self) -> XChaCha20Poly1305 {
        XChaCha20Poly1305::new(&self.derive::<32>(&[b"key"]).into())
    }

    fn derive<const N: usize>(&self, purpose: &[&[u8]]) -> [u8; N] {
        let mut bytes = [0; N];
        // It fails only for more than 8,160 bytes.
        _ = self.0.expand_multi_info(purpose, &mut bytes);
        bytes
    }
}

/// An invitation's secret, which is a hash of the inviter's public key. That key is therefore sent only in
/// sealed messages.
pub fn secret_of(inviters_key: &[u8]) -> String {
    format!("{:032x}", u128::from_be_bytes(Cipher::of(inviters_key).derive(&[b"invitation"])))
}
