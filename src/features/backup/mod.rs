//! Downloading a backup, restoring one, and making room in a full store.

mod changes;
mod components;
mod effects;
mod hooks;
mod restoring;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use model::{
    changes::erasing,
    facts::Restored,
    games::Game,
    record::Record,
    save::{SaveError, Session},
};

pub use self::components::BackupSection;

#[derive(PartialEq)]
pub struct BackupView {
    /// What a backup would be added to.
    pub record: Rc<Record>,
    pub game: Rc<Game>,
    /// The restore that can be undone.
    pub restored: Option<Restored>,
    pub is_full: bool,
    /// How many results would give up their moves to make room.
    pub old_results: usize,
}

impl BackupView {
    pub fn of(session: &Session) -> Self {
        let data = session.data();
        Self {
            record: data.record.clone(),
            game: data.game.clone(),
            restored: data.restored(),
            is_full: session.error() == Some(SaveError::Full),
            old_results: erasing::oldest_with_moves(data).len(),
        }
    }
}
