//! What a feature's effects are carried out with.

use model::save::{Change, Session};
use yew::Callback;

use super::Saved;
use crate::{browser::engine::EngineWorker, table::Intent};

/// The session, the engine and the way to the table. A feature gets it as a prop. Components may read
/// through it, but only effects write.
#[derive(Clone)]
pub struct Runtime {
    pub saved: Saved,
    pub engine: EngineWorker,
    /// Sends an intent to the page.
    pub send: Callback<Intent>,
}

impl PartialEq for Runtime {
    fn eq(&self, other: &Self) -> bool {
        self.send == other.send
    }
}

impl Runtime {
    pub fn new(saved: Saved, send: Callback<Intent>) -> Self {
        Self { saved, engine: EngineWorker::default(), send }
    }

    pub fn read<T>(&self, look: impl FnOnce(&Session) -> T) -> T {
        self.saved.read(look)
    }

    /// Applies and saves a change, and shows the page what has changed.
    pub fn apply<C: Change>(&self, change: C) -> Result<C::Output, C::Error> {
        self.write(|session| session.apply(change))
    }

    pub fn write<T>(&self, work: impl FnOnce(&mut Session) -> T) -> T {
        let result = self.saved.write(work);
        self.send.emit(Intent::Synced(self.saved.snapshot()));
        result
    }

    /// Takes in the keys that other tabs have changed, or with `None` everything.
    pub fn sync(&self, keys: Option<Vec<String>>) {
        self.write(|session| match keys {
            Some(keys) => session.sync(&keys),
            None => session.reload(),
        });
    }

    /// In milliseconds since 1970.
    pub fn now(&self) -> u64 {
        self.read(|session| session.platform().now())
    }
}
