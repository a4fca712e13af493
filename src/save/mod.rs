//! Keeping a game in a key-value store that other tabs share. The format and
//! the reasoning are in `docs/storage.md`.

mod backup;
mod decode;
mod edits;
mod encode;
mod format;
mod key;
mod load;
mod outbox;
mod regret;
mod restore;
mod session;
mod spelling;

use std::{error::Error, fmt};

pub use backup::{BACKUP_LIMIT, Backup, BadBackup};
pub use session::Session;

/// Text under keys, as in a browser's `localStorage`.
pub trait Store {
    /// Every key, those of other pages included.
    fn keys(&self) -> Vec<String>;

    /// The text under a key.
    fn get(&self, key: &str) -> Option<String>;

    /// Writes one key whole. Returns `false`, changing nothing, if there is no room.
    #[must_use]
    fn set(&self, key: &str, text: &str) -> bool;

    /// Removes a key, if it is there.
    fn remove(&self, key: &str);
}

/// Why a session is not saving. Play goes on from memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    /// There is no store.
    Blocked,
    /// The store refused a write. It is tried again at every chance.
    Full,
    /// The store holds a newer format, which must not be overwritten.
    Newer,
}

impl fmt::Display for SaveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Blocked => "storage is blocked",
            Self::Full => "storage is full",
            Self::Newer => "storage holds a newer version's game",
        })
    }
}

impl Error for SaveError {}
