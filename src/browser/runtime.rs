//! Carries out the page's effects, and tells it what happens outside.

use std::{cell::RefCell, rc::Rc};

use bee_and_sunflower::save::Session;
use gloo_events::EventListener;
use yew::Callback;

use super::{address, engine::Engine, platform::Browser, sound, start, storage};
use crate::page::{Effect, Intent, SetupLink, Snapshot};

/// This tab's session.
#[derive(Clone)]
pub struct Saved(Rc<RefCell<Session>>);

fn open_session() -> Session {
    Session::open(Box::new(Browser), storage::open())
}

impl Saved {
    pub fn open() -> Self {
        Self(Rc::new(RefCell::new(open_session())))
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot::of(&self.0.borrow())
    }

    pub fn perform(&self, effect: Effect, send: &Callback<Intent>) {
        match effect {
            Effect::Apply(change) => {
                let verdict = self.0.borrow_mut().apply(change.clone());
                send.emit(Intent::Applied(change, verdict, self.snapshot()));
            }
            Effect::Sound(cue) => _ = sound::play(cue),
            Effect::ForgetLink => _ = address::forget(&SetupLink::PARAMETERS),
            Effect::TakeUpdate => _ = start::take_update(),
        }
    }
}

/// What the dialogs and other screens carry their own effects out with. They get it as a context.
#[derive(Clone)]
pub struct Runtime {
    saved: Saved,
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

    /// Works on the session, which saves as it goes, and then shows the page what has changed.
    pub fn with_session<T>(&self, work: impl FnOnce(&mut Session) -> T) -> T {
        let result = work(&mut self.saved.0.borrow_mut());
        self.send.emit(Intent::Synced(self.saved.snapshot()));
        result
    }

    /// Takes in the keys that other tabs have changed, or with `None` everything.
    pub fn sync(&self, keys: Option<Vec<String>>) {
        self.with_session(|session| {
            session.sync(keys.as_deref().unwrap_or_default());
            // Opening afresh would drop whatever is only in memory.
            if keys.is_none() && session.trouble().is_none() {
                *session = open_session();
            }
        });
    }

    /// Reports other tabs' changes, a friend's link and whether the tab is in view, until dropped.
    pub fn watch(&self) -> Vec<EventListener> {
        let runtime = self.clone();
        let mut listeners = storage::watch(Callback::from(move |keys| runtime.sync(keys)));
        let reports: [(_, fn() -> Intent); 2] = [
            ("visibilitychange", || Intent::Visible(super::is_visible())),
            ("hashchange", || Intent::Invited(address::invitation())),
        ];
        for (event, report) in reports {
            let send = self.send.clone();
            send.emit(report());
            listeners.extend(super::listen(event, move |_| send.emit(report())));
        }
        listeners
    }
}
