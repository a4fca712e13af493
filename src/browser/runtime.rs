//! Carries out the page's effects, and tells it what happens outside.

use std::{
    cell::{OnceCell, RefCell},
    rc::Rc,
};

use gloo_events::EventListener;
use model::{
    changes::{Action, Amendment, ChangeError, IfBasic},
    save::{Change, Session},
};
use yew::Callback;

use super::{address, engine::EngineWorker, history, platform::Browser, sound, start, storage};
use crate::page::{Effect, Intent, Reviewed, SetupLink, Snapshot};

type Apply = fn(&mut Session, Action) -> Result<(), ChangeError>;

/// This tab's session.
#[derive(Clone)]
pub struct Saved {
    session: Rc<RefCell<Session>>,
    /// Applies any action. Until the lazy part has brought it, only basic ones can be.
    apply: Rc<OnceCell<Apply>>,
}

impl PartialEq for Saved {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.session, &other.session)
    }
}

impl Saved {
    pub fn open() -> Self {
        let session = Session::open_basic(Box::new(Browser), storage::open());
        Self { session: Rc::new(RefCell::new(session)), apply: Rc::default() }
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

    pub fn perform(&self, effect: Effect, send: &Callback<Intent>) {
        match effect {
            Effect::Apply(action) => {
                let is_applied = match self.apply.get() {
                    Some(apply) => apply(&mut self.session.borrow_mut(), action.clone()).map(|()| true),
                    None => self.apply_if_basic(&action),
                };
                send.emit(match is_applied {
                    Ok(false) => Intent::Deferred(action),
                    verdict => Intent::Applied(action, verdict.map(drop), self.snapshot()),
                });
            }
            Effect::Sound(cue) => _ = sound::play(cue),
            Effect::ForgetLink => _ = address::forget(&SetupLink::PARAMETERS),
            Effect::ReloadIfOutdated => start::SITE.with(start::Site::reload_if_outdated),
            Effect::TakeUpdate => _ = start::take_update(),
            Effect::KeepStorage => storage::ask_to_keep(),
        }
    }
}

/// An effect of a dialog's or a screen's own reducer. `I` is that reducer's intent.
pub trait Perform<I> {
    fn perform(self, runtime: &Runtime, send: &Callback<I>);
}

/// What those effects are carried out with. Only `browser` can write through it.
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

    /// Looks at the session, as for an entry that the page does not hold in memory.
    pub fn read<T>(&self, look: impl FnOnce(&Session) -> T) -> T {
        look(&self.saved.session.borrow())
    }

    /// Applies and saves a change, and shows the page what has changed.
    pub(super) fn apply<C: Change>(&self, change: C) -> Result<C::Output, C::Error> {
        self.write(|session| session.apply(change))
    }

    pub(super) fn write<T>(&self, work: impl FnOnce(&mut Session) -> T) -> T {
        let result = work(&mut self.saved.session.borrow_mut());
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

    /// Reports other tabs' changes, the links in the address and whether the tab is in view, until dropped.
    pub fn watch(&self) -> Vec<EventListener> {
        let runtime = self.clone();
        let mut listeners = storage::watch(Callback::from(move |keys| runtime.sync(keys)));
        listeners.extend(super::listen("popstate", |_| _ = history::stepped()));
        let reports: [(_, fn() -> Intent); 3] = [
            ("visibilitychange", || Intent::Visible(super::is_visible())),
            ("hashchange", || Intent::Invited(address::invitation())),
            ("hashchange", || Intent::Review(address::round().map(Reviewed::Link))),
        ];
        for (event, report) in reports {
            let send = self.send.clone();
            send.emit(report());
            listeners.extend(super::listen(event, move |_| send.emit(report())));
        }
        listeners
    }
}
