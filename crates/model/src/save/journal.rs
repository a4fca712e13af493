//! Getting back the writes that a power cut took.
//!
//! A browser may put `localStorage` on disk a minute late. So the page also keeps the latest writes
//! somewhere quicker, and hands them back at its next start.

use serde::{Deserialize, Serialize};

use crate::facts::DeviceId;

/// One write to the store.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Write {
    /// Whose store it was made to. Once a store has been cleared, its writes mean nothing.
    pub device: DeviceId,
    /// Its place among that store's writes.
    pub number: u64,
    /// The key.
    pub key: String,
    /// The new text, or `None` if the key was removed.
    pub text: Option<String>,
}
