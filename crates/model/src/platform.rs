//! The one way by which the model reaches the world.

use crate::people::DisplayName;

/// What the model borrows from the world: a clock, entropy and Unicode tables.
///
/// A browser already has the tables, and they would outweigh the model.
pub trait Platform {
    /// Milliseconds since 1970.
    fn now(&self) -> u64;

    /// Bits that no other tab or device will repeat.
    fn random(&self) -> u64;

    /// The text in Unicode normalization form C.
    fn compose(&self, text: &str) -> String;

    /// One form for all texts that differ only in letter case or composition.
    fn fold(&self, text: &str) -> String;

    /// How a default name or a computer's is spelled in each language but English.
    fn translations(&self, _name: &DisplayName) -> Vec<String> {
        Vec::new()
    }
}
