//! Downloading a backup, and restoring one.

mod components;
mod effects;
mod hooks;
mod restoring;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use model::{
    changes::restore::Restored,
    record::Record,
    save::{ONLY, Session},
};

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
        let restored = session
            .read::<Restored>(ONLY)
            .filter(|restored| restored.can_be_undone(session.platform().now()));
        Self {
            record: session.data().record.clone(),
            restored: restored.map(|restored| (restored.at, restored.result_count())),
        }
    }
}
