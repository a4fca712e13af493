//! Downloading a backup, and restoring one.

mod components;
mod effects;
mod hooks;
mod restoring;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use model::{record::Record, save::Session};

pub use self::components::BackupSection;

#[derive(PartialEq)]
pub struct BackupView {
    /// What a backup would be added to.
    pub record: Rc<Record>,
    /// When the latest restore was made and how many results it added, while it can be undone.
    pub restored: Option<(u64, usize)>,
}

impl BackupView {
    pub fn of(session: &Session) -> Self {
        Self {
            record: session.data().record.clone(),
            restored: session.data().restored().map(|restored| (restored.at, restored.results)),
        }
    }
}
