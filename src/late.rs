//! The part of the page that the first move does not need.
//!
//! In a release build, `tools/assemble` moves all that is reachable only from [`view`] to a wasm file
//! of its own. A development build stays in one piece.

use js_sys::Promise;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen_futures::JsFuture;
use wasm_split_helpers::SplitLoaderError;

use crate::components::{LateView, late_view};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = site, js_name = loadLateStyles)]
    fn load_styles() -> Promise;
}

/// Fetches the late code and its styles, side by side. After a failure it can be called again.
pub async fn load() -> Option<LateView> {
    let styles = JsFuture::from(load_styles());
    let view = view().await.ok()?;
    styles.await.ok().map(|_| view)
}

#[cfg(not(debug_assertions))]
#[wasm_split_helpers::wasm_split(late, fallible)]
fn view() -> Result<LateView, SplitLoaderError> {
    Ok(late_view)
}

#[cfg(debug_assertions)]
async fn view() -> Result<LateView, SplitLoaderError> {
    Ok(late_view)
}
