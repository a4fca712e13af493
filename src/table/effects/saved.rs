//! This tab's session.

use std::{cell::RefCell, rc::Rc};

use model::save::Session;

use crate::table::Snapshot;

/// A handle on this tab's session. Its clones share it.
#[derive(Clone)]
pub struct Saved(Rc<RefCell<Session>>);

impl PartialEq for Saved {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Saved {
    pub fn new(session: Rc<RefCell<Session>>) -> Self {
        Self(session)
    }

    pub fn snapshot(&self) -> Snapshot {
        self.read(Snapshot::of)
    }

    pub fn read<T>(&self, look: impl FnOnce(&Session) -> T) -> T {
        look(&self.0.borrow())
    }

    pub fn write<T>(&self, work: impl FnOnce(&mut Session) -> T) -> T {
        work(&mut self.0.borrow_mut())
    }
}
