use std::fmt;

/// What the model borrows from the world: a clock, entropy and Unicode tables.
///
/// A browser already has the tables, and they would outweigh the model.
pub trait Host {
    /// Milliseconds since 1970.
    fn now(&self) -> u64;

    /// Bits that no other tab or device will repeat.
    fn random(&self) -> u64;

    /// The text in Unicode normalization form C.
    fn compose(&self, text: &str) -> String;

    /// One form for all texts that differ only in letter case or composition.
    fn fold(&self, text: &str) -> String;
}

/// Tells one person or tournament from all others, across devices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Id(pub u64);

impl Id {
    pub fn new(host: &dyn Host) -> Self {
        Self(host.random())
    }

    /// Reads exactly what `Display` writes, so that an id has one spelling.
    pub fn parse(text: &str) -> Option<Self> {
        let hex = text.len() == 16 && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'));
        u64::from_str_radix(text, 16).ok().filter(|_| hex).map(Self)
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// Stirs a value into a running 64-bit digest. Not cryptographic.
pub(crate) fn mix(digest: u64, value: u64) -> u64 {
    let product = (digest ^ value).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ product >> 32
}
