//! XChaCha20-Poly1305, under a key that HKDF-SHA-256 derives from the link.
//!
//! WebCrypto would do, but a page on a home network's plain http does not have it.

use chacha20poly1305::{KeyInit, XChaCha20Poly1305, aead::Aead};
use hkdf::Hkdf;
use sha2::Sha256;

/// Long enough to be chosen at random, so that tabs and devices need share no counter.
pub type Nonce = [u8; 24];

pub struct Seal {
    cipher: XChaCha20Poly1305,
    /// Public, and of no help in finding the key.
    pub topic: String,
}

impl Seal {
    pub fn new(secret: &str) -> Option<Self> {
        let source = Hkdf::<Sha256>::new(Some(b"bee-and-sunflower"), secret.as_bytes());
        let (mut key, mut topic) = ([0; 32], [0; 16]);
        source.expand(b"key", &mut key).ok()?;
        source.expand(b"topic", &mut topic).ok()?;
        let topic = format!("bee-and-sunflower/{:032x}", u128::from_be_bytes(topic));
        Some(Self { cipher: XChaCha20Poly1305::new(&key.into()), topic })
    }

    /// The nonce, then the ciphertext and its tag.
    pub fn close(&self, message: &[u8]) -> Option<Vec<u8>> {
        let nonce: Nonce = random()?;
        Some([&nonce[..], &self.cipher.encrypt(&nonce.into(), message).ok()?].concat())
    }

    pub fn open(&self, sealed: &[u8]) -> Option<(Nonce, Vec<u8>)> {
        let (&nonce, ciphertext): (&Nonce, _) = sealed.split_first_chunk()?;
        Some((nonce, self.cipher.decrypt(&nonce.into(), ciphertext).ok()?))
    }
}

pub fn random<const N: usize>() -> Option<[u8; N]> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).ok().map(|()| bytes)
}
