//! Quick hashing that needs no entropy, so it is the same on every device.

use std::{
    collections::HashMap,
    hash::{BuildHasherDefault, Hasher},
};

/// Stirs a value into a running 64-bit digest. Not cryptographic.
pub fn mix(digest: u64, value: u64) -> u64 {
    let product = (digest ^ value).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ product >> 32
}

/// A map for ids and positions. It needs no entropy, and hashes an id in one step.
pub type QuickMap<K, V> = HashMap<K, V, BuildHasherDefault<Mixer>>;

/// The hasher of a [`QuickMap`].
#[derive(Default)]
pub struct Mixer(u64);

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.write_u64(byte.into());
        }
    }

    fn write_u64(&mut self, value: u64) {
        self.0 = mix(self.0, value);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
