//! The part of the page that the first move does not need.
//!
//! In a release build, `crates/site-builder` moves all that is reachable only from [`view`] to a wasm file
//! of its own. A development build stays in one piece.

use js_sys::Promise;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen_futures::JsFuture;
use wasm_split_helpers::SplitLoaderError;

use crate::components::{LazyView, lazy_view};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = site, js_name = loadLazy)]
    fn load_assets() -> Promise;
}

/// Fetches the lazy code, its styles and its words, side by side. After a failure it can be called again.
pub async fn load() -> Option<LazyView> {
    let assets = JsFuture::from(load_assets());
    let view = view().await.ok()?;
    assets.await.ok().map(|_| view)
}

#[cfg(not(debug_assertions))]
#[wasm_split_helpers::wasm_split(lazy, fallible)]
fn view() -> Result<LazyView, SplitLoaderError> {
    Ok(lazy_view)
}

#[cfg(debug_assertions)]
async fn view() -> Result<LazyView, SplitLoaderError> {
    Ok(lazy_view)
}
