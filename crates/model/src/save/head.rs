//! The one key that holds no facts. It is written after every act.

use serde::{Deserialize, Serialize};

use super::FORMAT;
use crate::{facts::DeviceId, settings::Language};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Head {
    pub version: u32,
    pub device: DeviceId,
    /// Counts the writes. By it a tab sees that another has written, and a start that writes were lost.
    pub writes: u64,
    /// As in the settings, for the loader, which runs before any fact is read.
    pub language: Option<Language>,
    /// How many damaged entries the player has been told of.
    pub damaged: u32,
    /// `Clear for good` has begun. If the page dies, the next start finishes it.
    pub is_erasing: bool,
}

impl Head {
    pub fn new(device: DeviceId) -> Self {
        Self { version: FORMAT, device, writes: 0, language: None, damaged: 0, is_erasing: false }
    }
}

/// The format that a text says it is in.
pub(super) fn version_of(text: &str) -> Option<u32> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    serde_json::from_str(text).ok().map(|Versioned { version }| version)
}
