//! Carries out the page's effects, and tells it what happens outside.

use std::{cell::RefCell, rc::Rc};

use bee_and_sunflower::{
    changes::Amendment,
    save::{Change, Session},
};
use gloo_events::EventListener;
use yew::Callback;

use super::{address, engine::Engine, platform::Browser, sound, start, storage};
use crate::page::{Effect, Intent, Reviewed, SetupLink, Snapshot};

/// This tab's session.
#[derive(Clone)]
pub struct Saved(Rc<RefCell<Session>>);

impl PartialEq for Saved {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Saved {
    pub fn open() -> Self {
        Self(Rc::new(RefCell::new(Session::open(Box::new(Browser), storage::open()))))
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot::of(&self.0.borrow())
    }

    pub fn has_old_format(&self) -> bool {
        self.0.borrow().has_old_format()
    }

    /// What start-up leaves for later, as the first move does not need it.
    pub fn upkeep(&self) {
        let session = &mut self.0.borrow_mut();
        if session.has_old_format() {
            session.migrate();
        }
        session.check_games();
        _ = session.apply(Amendment::EraseExpired);
    }

    pub fn perform(&self, effect: Effect, send: &Callback<Intent>) {
        match effect {
            Effect::Apply(action) => {
                let verdict = self.0.borrow_mut().apply(action.clone());
                send.emit(Intent::Applied(action, verdict, self.snapshot()));
            }
            Effect::Sound(cue) => _ = sound::play(cue),
            Effect::ForgetLink => _ = address::forget(&SetupLink::PARAMETERS),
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
    pub engine: Engine,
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
        Self { saved, engine: Engine::default(), send }
    }

    /// Looks at the session, as for an entry that the page does not hold in memory.
    pub fn read<T>(&self, look: impl FnOnce(&Session) -> T) -> T {
        look(&self.saved.0.borrow())
    }

    /// Applies and saves a change, and shows the page what has changed.
    pub(super) fn apply<C: Change>(&self, change: C) -> Result<C::Output, C::Error> {
        self.write(|session| session.apply(change))
    }

    pub(super) fn write<T>(&self, work: impl FnOnce(&mut Session) -> T) -> T {
        let result = work(&mut self.saved.0.borrow_mut());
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
