//! Fetches the parts of the page that the first move does not need.
//!
//! In a release build, `crates/site-builder` moves all that is reachable only from one of the entrances below
//! to a wasm file of its own. A development build stays in one piece.

use std::{rc::Rc, time::Duration};

use model::save::Session;
use wasm_bindgen_futures::JsFuture;
use wasm_split_helpers::SplitLoaderError;
use yew::{
    platform::{spawn_local, time::sleep},
    prelude::*,
};

use crate::{
    browser::start::{SITE, Site},
    hooks::use_timeout,
    lazy_view::{self, LazyView},
    table::{Intent, LazyPart, LazySlot, Runtime, Saved, TableState, lazy_parts},
};

/// Declares the entrance to a part: an async function that fetches its code, and returns a function in it.
macro_rules! entrance {
    ($name:ident, $kind:ty, $function:path) => {
        #[cfg(not(debug_assertions))]
        #[wasm_split_helpers::wasm_split($name, fallible)]
        fn $name() -> Result<$kind, SplitLoaderError> {
            Ok($function)
        }

        #[cfg(debug_assertions)]
        async fn $name() -> Result<$kind, SplitLoaderError> {
            Ok($function)
        }
    };
}

entrance!(champion, LazyView, lazy_view::champion);
entrance!(event, LazyView, lazy_view::event);
entrance!(friend, LazyView, lazy_view::friend);
entrance!(games, LazyView, lazy_view::games);
entrance!(journal, LazyView, lazy_view::journal);
entrance!(keys, LazyView, lazy_view::keys);
entrance!(lesson, LazyView, lazy_view::lesson);
entrance!(matching, LazyView, lazy_view::matching);
entrance!(new_game, LazyView, lazy_view::new_game);
entrance!(puzzle, LazyView, lazy_view::puzzle);
entrance!(record, LazyView, lazy_view::record);
entrance!(review, LazyView, lazy_view::review);
entrance!(settings, LazyView, lazy_view::settings);
entrance!(tablet, LazyView, lazy_view::tablet);
entrance!(upkeep, fn(&mut Session), model::changes::upkeep);

/// Fetches a part's code, side by side with the styles and the words that all parts share. After a failure
/// it can be called again.
async fn load(part: LazyPart) -> Option<LazyView> {
    let assets = JsFuture::from(SITE.with(Site::load_lazy_assets));
    let view = view_of(part).await;
    assets.await.ok()?;
    view.ok()
}

pub async fn view_of(part: LazyPart) -> Result<LazyView, SplitLoaderError> {
    match part {
        LazyPart::Champion => champion().await,
        LazyPart::Event => event().await,
        LazyPart::Friend => friend().await,
        LazyPart::Games => games().await,
        LazyPart::Journal => journal().await,
        LazyPart::Keys => keys().await,
        LazyPart::Lesson => lesson().await,
        LazyPart::Matching => matching().await,
        LazyPart::NewGame => new_game().await,
        LazyPart::Puzzle => puzzle().await,
        LazyPart::Record => record().await,
        LazyPart::Review => review().await,
        LazyPart::Settings => settings().await,
        LazyPart::Tablet => tablet().await,
    }
}

const RETRY: Duration = Duration::from_secs(1);

/// Brings a store of an earlier format up to date. While that code cannot be fetched, the page says so.
pub async fn migrate(saved: &Saved) {
    loop {
        if let Ok(upkeep) = upkeep().await {
            saved.write(upkeep);
            SITE.with(|site| site.show_failure(None));
            return;
        }
        SITE.with(|site| site.show_failure(Some("lazy")));
        sleep(RETRY).await;
    }
}

/// The parts that have arrived.
#[derive(Clone, Default)]
pub struct LoadedParts(pub Vec<(LazyPart, LazyView)>);

impl LoadedParts {
    fn find(&self, wanted: LazyPart) -> Option<LazyView> {
        self.0.iter().find(|(part, _)| *part == wanted).map(|(_, view)| *view)
    }

    fn lacks(&self, part: LazyPart) -> bool {
        self.find(part).is_none()
    }

    /// What belongs in a place, if anything does and its part has arrived.
    pub fn draw(&self, slot: LazySlot, table: &TableState, runtime: &Runtime) -> Option<Html> {
        let view = self.find(lazy_parts::filling(slot, table)?)?;
        view(slot, table, runtime)
    }

    /// What the player is waiting for.
    pub fn overdue(&self, table: &TableState) -> Vec<LazyPart> {
        lazy_parts::awaited(table).into_iter().filter(|&part| self.lacks(part)).collect()
    }
}

impl Reducible for LoadedParts {
    type Action = (LazyPart, LazyView);

    fn reduce(mut self: Rc<Self>, (part, view): Self::Action) -> Rc<Self> {
        if self.lacks(part) {
            Rc::make_mut(&mut self).0.push((part, view));
        }
        self
    }
}

/// How long the page runs before it fetches what it may need later, in milliseconds.
const IDLE: u32 = 2000;

/// How long a celebration waits for the winning move to be drawn first, in milliseconds.
const SOON: u32 = 50;

/// How long the player waits for a part before the page says that it has not come, in milliseconds.
const PATIENCE: u32 = 20_000;

/// Fetches each part at once when it is needed. An idle page fetches the rest, one at a time.
#[hook]
pub fn use_lazy_parts(table: &TableState, runtime: &Runtime) -> LoadedParts {
    let loaded = use_reducer(LoadedParts::default);
    let (arrive, send) = (loaded.dispatcher(), runtime.send.clone());
    let fetch = Callback::from(move |part| {
        let (arrive, send) = (arrive.clone(), send.clone());
        spawn_local(async move {
            match load(part).await {
                Some(view) => {
                    arrive.dispatch((part, view));
                    send.emit(Intent::LazyArrived(part));
                }
                None => send.emit(Intent::LazyFailed(part)),
            }
        });
    });

    let overdue = loaded.overdue(table);
    use_timeout(overdue.first().map(|&part| (PATIENCE, part)), runtime.send.reform(Intent::LazyFailed));
    use_effect_with(overdue, {
        let fetch = fetch.clone();
        move |overdue| overdue.iter().for_each(|&part| fetch.emit(part))
    });
    let celebration = lazy_parts::filling(LazySlot::Champion, table).filter(|&part| loaded.lacks(part));
    use_timeout(celebration.map(|part| (SOON, part)), fetch.clone());

    let is_idle = use_state(|| false);
    let become_idle = is_idle.setter();
    use_timeout(Some((IDLE, true)), Callback::from(move |is_idle| become_idle.set(is_idle)));
    // A player who has opened anything may soon have results, which the journal guards.
    let is_due = |part| *is_idle || part == LazyPart::Journal && !loaded.0.is_empty();
    let next = LazyPart::ALL.into_iter().find(|&part| is_due(part) && loaded.lacks(part));
    // If that fetch fails, it is tried again after the next move, or when another part arrives.
    use_effect_with((next, table.game().revision, loaded.0.len()), move |&(next, ..)| {
        let Some(part) = next else { return };
        spawn_local(async move {
            _ = JsFuture::from(SITE.with(Site::await_turn)).await;
            fetch.emit(part);
        });
    });
    LoadedParts::clone(&loaded)
}
