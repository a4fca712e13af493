//! Keeping the facts in a key-value store that other tabs share. The format and the reasoning are in
//! `docs/storage.md`.

mod backup;
mod entry;
mod head;
mod journal;
mod key;
mod ledger;
pub(crate) mod migrate;
mod session;
mod transaction;

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

pub use backup::{BACKUP_LIMIT, Backup, BackupError};
pub use journal::Write;
pub use session::Session;
pub use transaction::{Change, Transaction};

/// The version of the stored format.
pub const FORMAT: u32 = 4;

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

/// A store in memory. Its clones share it, as a browser's tabs do.
impl Store for Rc<RefCell<BTreeMap<String, String>>> {
    fn keys(&self) -> Vec<String> {
        self.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.borrow_mut().insert(key.into(), text.into());
        true
    }

    fn remove(&self, key: &str) {
        self.borrow_mut().remove(key);
    }
}

/// Why a session is not saving. Play goes on from memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    /// There is no store.
    #[error("storage is blocked")]
    Blocked,
    /// The store refused a write. It is tried again at every chance.
    #[error("storage is full")]
    Full,
    /// The store holds a newer format, which must not be overwritten.
    #[error("storage holds a newer version's game")]
    Newer,
}
