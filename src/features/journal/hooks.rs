use std::rc::Rc;

use yew::{platform::spawn_local, prelude::*};

use super::effects;
use crate::{
    browser::journal::JournalDatabase,
    table::{Runtime, Snapshot},
};

#[derive(Clone)]
enum JournalState {
    /// This visit's writes wait in the session, or they could replace a lost one before it is read.
    Recovering,
    Open(Rc<JournalDatabase>),
    /// The browser has no IndexedDB, or blocks it.
    Missing,
}

/// Takes in the writes that were lost, and from then on keeps those of each act.
#[hook]
pub fn use_journal(runtime: &Runtime, saved: &Snapshot) {
    let state = use_state(|| JournalState::Recovering);
    use_effect_with(runtime.clone(), {
        let state = state.setter();
        move |runtime| {
            let runtime = runtime.clone();
            spawn_local(async move {
                let database = effects::recover(&runtime).await;
                state.set(
                    database.map_or(JournalState::Missing, |database| JournalState::Open(database.into())),
                );
            });
        }
    });

    let runtime = runtime.clone();
    let is_recovering = matches!(*state, JournalState::Recovering);
    use_effect_with((saved.clone(), is_recovering), move |_| match &*state {
        JournalState::Recovering => {}
        JournalState::Open(database) => effects::keep(&runtime, database.clone()),
        JournalState::Missing => drop(effects::take_writes(&runtime)),
    });
}
