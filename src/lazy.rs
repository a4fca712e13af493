//! The part of the page that the first move does not need.
//!
//! In a release build, `crates/site-builder` moves all that is reachable only from [`entrances`] to a wasm file
//! of its own. A development build stays in one piece.

use js_sys::Promise;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen_futures::JsFuture;
use wasm_split_helpers::SplitLoaderError;

use crate::{
    browser::runtime::Saved,
    components::{LazyView, lazy_view},
};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = site, js_name = loadLazy)]
    fn load_assets() -> Promise;
}

/// The two ways into the lazy code.
type Entrances = (LazyView, fn(&Saved));

/// Fetches the lazy code, its styles and its words, side by side, and then completes the session.
/// After a failure it can be called again.
pub async fn load(saved: &Saved) -> Option<LazyView> {
    let assets = JsFuture::from(load_assets());
    let (view, complete) = entrances().await.ok()?;
    assets.await.ok()?;
    complete(saved);
    Some(view)
}

#[cfg(not(debug_assertions))]
#[wasm_split_helpers::wasm_split(lazy, fallible)]
fn entrances() -> Result<Entrances, SplitLoaderError> {
    Ok((lazy_view, Saved::complete))
}

#[cfg(debug_assertions)]
async fn entrances() -> Result<Entrances, SplitLoaderError> {
    Ok((lazy_view, Saved::complete))
}
