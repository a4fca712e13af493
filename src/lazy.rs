//! The part of the page that the first move does not need.
//!
//! In a release build, `crates/site-builder` moves all that is reachable only from [`entrances`] to a wasm file
//! of its own. A development build stays in one piece.

use std::time::Duration;

use model::{changes::upkeep, save::Session};
use wasm_bindgen_futures::JsFuture;
use wasm_split_helpers::SplitLoaderError;
use yew::{
    platform::{spawn_local, time::sleep},
    prelude::*,
};

use crate::{
    browser::start::{SITE, Site},
    hooks::use_timeout,
    lazy_view::{LazyView, lazy_view},
    table::{Intent, Runtime, Saved, TableState, subscriptions},
};

/// The two ways into the lazy code.
struct LazyPart {
    view: LazyView,
    upkeep: fn(&mut Session),
}

/// Fetches the lazy code, its styles and its words, side by side. After a failure it can be called again.
async fn load() -> Option<LazyPart> {
    let assets = JsFuture::from(SITE.with(Site::load_lazy_assets));
    let part = entrances().await.ok()?;
    assets.await.ok()?;
    Some(part)
}

const RETRY: Duration = Duration::from_secs(1);

/// Brings a store of an earlier format up to date. While the lazy part cannot be fetched, the page says so.
pub async fn migrate(saved: &Saved) {
    loop {
        if let Some(part) = load().await {
            saved.write(part.upkeep);
            SITE.with(|site| site.show_failure(None));
            return;
        }
        SITE.with(|site| site.show_failure(Some("lazy")));
        sleep(RETRY).await;
    }
}

#[cfg(not(debug_assertions))]
#[wasm_split_helpers::wasm_split(lazy, fallible)]
fn entrances() -> Result<LazyPart, SplitLoaderError> {
    Ok(LazyPart { view: lazy_view, upkeep })
}

#[cfg(debug_assertions)]
async fn entrances() -> Result<LazyPart, SplitLoaderError> {
    Ok(LazyPart { view: lazy_view, upkeep })
}

/// How long the page runs before it fetches what it may need later, in milliseconds.
const IDLE: u32 = 2000;

/// How long a celebration waits for the winning move to be drawn first, in milliseconds.
const SOON: u32 = 50;

/// Fetches the lazy part when it is needed or the page is idle, and returns its view once it has arrived.
#[hook]
pub fn use_lazy_view(table: &TableState, runtime: Runtime) -> Option<LazyView> {
    let view = use_state(|| None);
    let setter = view.setter();
    let fetch = Callback::from(move |()| {
        let setter = setter.clone();
        let runtime = runtime.clone();
        spawn_local(async move {
            match load().await {
                Some(part) => setter.set(Some(part.view)),
                None => runtime.send.emit(Intent::LazyFailed),
            }
        });
    });
    let delay = if subscriptions::needs_lazy_part(table) {
        0
    } else {
        subscriptions::celebrated(table).map_or(IDLE, |_| SOON)
    };
    use_timeout(view.is_none().then_some((delay, ())), fetch);
    *view
}
