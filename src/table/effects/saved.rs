//! This tab's session, and how much of the model it can use yet.

use std::{
    cell::{OnceCell, RefCell},
    rc::Rc,
};

use model::{
    changes::{Action, Amendment, ChangeError, IfBasic},
    save::Session,
};

use crate::table::{Intent, Snapshot};

type ApplyAction = fn(&mut Session, Action) -> Result<(), ChangeError>;

/// This tab's session.
#[derive(Clone)]
pub struct Saved {
    pub(super) session: Rc<RefCell<Session>>,
    /// The function that applies any action. It comes with the lazy part; until then only basic actions work.
    apply: Rc<OnceCell<ApplyAction>>,
}

impl PartialEq for Saved {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.session, &other.session)
    }
}

impl Saved {
    pub fn new(session: Rc<RefCell<Session>>) -> Self {
        Self { session, apply: Rc::default() }
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot::of(&self.session.borrow())
    }

    pub fn is_incomplete(&self) -> bool {
        self.session.borrow().is_incomplete()
    }

    /// What start-up leaves to the lazy part, as the first move does not need it.
    pub fn complete(&self) {
        if self.apply.set(Session::apply).is_ok() {
            let session = &mut self.session.borrow_mut();
            session.complete();
            session.check_games();
            _ = session.apply(Amendment::EraseExpired);
        }
    }

    fn apply_if_basic(&self, action: &Action) -> Result<bool, ChangeError> {
        let session = &mut self.session.borrow_mut();
        // Another tab may have written what this one cannot read yet.
        session.sync(&[]);
        if session.is_incomplete() { Ok(false) } else { session.apply(IfBasic(action)) }
    }

    /// Applies and saves an action if it can yet, and returns the intent that reports what came of it.
    pub(super) fn apply(&self, action: Action) -> Intent {
        let is_applied = match self.apply.get() {
            Some(apply) => apply(&mut self.session.borrow_mut(), action.clone()).map(|()| true),
            None => self.apply_if_basic(&action),
        };
        match is_applied {
            Ok(false) => Intent::Deferred(action),
            verdict => Intent::Applied(action, verdict.map(drop), self.snapshot()),
        }
    }
}
