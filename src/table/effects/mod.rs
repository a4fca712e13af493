//! Carries out the table's effects, and tells it what happens outside.

mod runtime;
mod saved;

use std::{cell::RefCell, rc::Rc};

use gloo_events::EventListener;
use model::{games::Controller, save::Session};
use rules::Cell;
use yew::Callback;

pub use self::{runtime::Runtime, saved::Saved};
use super::{
    Arrival, Effect, Intent, Reviewed, Screen, SetupLink, TableState, is_desks_link, is_invitation,
    is_round_link,
};
use crate::{
    browser::{self, address, history, platform::BrowserPlatform, sound, start, storage, tab_storage},
    reducer::Perform,
};

const WELCOMED: &str = "bee-and-sunflower:welcomed";

/// What the page starts from.
#[derive(Clone, PartialEq)]
pub struct Visit {
    pub saved: Saved,
    pub arrival: Arrival,
}

impl Perform for TableState {
    type Host = Visit;

    fn perform(effect: Effect, visit: &Visit, send: &Callback<Intent>) {
        match effect {
            Effect::Apply(action) => {
                let verdict = visit.saved.write(|session| session.apply(action.clone()));
                send.emit(Intent::Applied(action, verdict, visit.saved.snapshot()));
            }
            Effect::Sound(cue) => sound::play(cue.tune()),
            Effect::ForgetLink => address::forget(&SetupLink::PARAMETERS),
            Effect::ReloadIfOutdated => start::SITE.with(start::Site::reload_if_outdated),
            Effect::TakeUpdate => start::take_update(),
            Effect::KeepStorage => storage::ask_to_keep(),
        }
    }

    /// So the first frame already has a link's set-up, or the mark of an early tap.
    fn first_intents(visit: &Visit) -> Vec<Intent> {
        let mut intents =
            vec![visibility(), invitation(), round_link(), Intent::Arrived(visit.arrival.clone())];
        intents.extend(desks_link());
        intents
    }
}

pub fn open_session() -> Saved {
    let session = Session::load(Box::new(BrowserPlatform), storage::open());
    Saved::new(Rc::new(RefCell::new(session)))
}

/// Reads the address, and what was pressed while the wasm was loading. Call it before Yew replaces the
/// board that `index.html` paints.
pub fn read_arrival() -> Arrival {
    let attribute = |selector, name| browser::find(selector)?.get_attribute(name);
    let tapped = attribute("#app .tapped", "data-square").and_then(|number| number.parse().ok());
    Arrival {
        link: SetupLink::read(address::parameter),
        is_first_visit: browser::find("html.first-visit").is_some(),
        welcomed: tab_storage::get(WELCOMED),
        early_tap: tapped.and_then(Cell::from_number),
        early_opponent: attribute(".waiting .chosen", "data-opponent")
            .and_then(|word| Controller::from_word(&word)),
        left_open: history::state(),
        has_relay: browser::meta("relay").is_some(),
    }
}

pub(super) fn keep_welcomed(game: Option<&str>) {
    tab_storage::set(WELCOMED, game);
}

/// Reports other tabs' changes, the links in the address and whether the tab is in view, until dropped.
pub(super) fn watch(runtime: &Runtime) -> Vec<EventListener> {
    let syncing = runtime.clone();
    let mut listeners = storage::watch(Callback::from(move |keys| syncing.sync(keys)));
    listeners.extend(browser::listen("popstate", |_| history::stepped()));
    let reports: [(_, fn() -> Intent); 3] =
        [("visibilitychange", visibility), ("hashchange", invitation), ("hashchange", round_link)];
    for (event, report) in reports {
        let send = runtime.send.clone();
        listeners.extend(browser::listen(event, move |_| send.emit(report())));
    }
    let send = runtime.send.clone();
    listeners.extend(browser::listen("hashchange", move |_| {
        if let Some(intent) = desks_link() {
            send.emit(intent);
        }
    }));
    listeners
}

fn visibility() -> Intent {
    Intent::Visible(browser::is_visible())
}

fn invitation() -> Intent {
    let fragment = address::fragment();
    Intent::Invited(is_invitation(&fragment).then(|| fragment.into()))
}

fn desks_link() -> Option<Intent> {
    is_desks_link(&address::fragment()).then_some(Intent::Show(Screen::Tablet))
}

fn round_link() -> Intent {
    let fragment = address::fragment();
    Intent::Review(is_round_link(&fragment).then(|| Reviewed::Link(fragment.into())))
}
