//! Carries writes between the session and IndexedDB. If that fails, the store is as safe as it was.

use std::rc::Rc;

use model::save::{Session, Write};
use yew::platform::spawn_local;

use super::{KEPT, outdated};
use crate::{
    browser::{journal::JournalDatabase, storage},
    table::Runtime,
};

/// How many writes pass between two prunings.
const PRUNE_EVERY: u64 = 100;

/// Opens the journal, and gives the session what the store has lost.
pub async fn recover(runtime: &Runtime) -> Option<JournalDatabase> {
    let database = JournalDatabase::open().await.ok()?;
    let writes = database.read().await.ok()?;
    if !writes.is_empty() {
        runtime.write(|session| session.recover(writes));
        prune(runtime, &database).await;
    }
    Some(database)
}

/// The writes made since this was last called.
pub fn take_writes(runtime: &Runtime) -> Vec<Write> {
    runtime.saved.write(Session::take_journal)
}

/// Puts the latest writes in the journal.
pub fn keep(runtime: &Runtime, database: Rc<JournalDatabase>) {
    let writes = take_writes(runtime);
    if writes.is_empty() {
        return;
    }
    // Earlier writes must not be made again without these, which may have erased their text.
    if writes.len() > KEPT || database.put(&writes).is_err() {
        _ = database.clear();
    } else if writes.iter().any(|write| write.number % PRUNE_EVERY == 0) {
        let runtime = runtime.clone();
        spawn_local(async move { prune(&runtime, &database).await });
    }
}

/// Drops the oldest writes, those of a store that has been cleared, and any text that the store no longer has.
async fn prune(runtime: &Runtime, database: &JournalDatabase) {
    let Some(store) = storage::open() else { return };
    let is_true =
        |write: &Write| runtime.read(|session| session.owns(write)) && store.get(&write.key) == write.text;
    _ = database.delete(|writes| outdated(writes, is_true)).await;
}
