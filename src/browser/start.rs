//! Taking over from the loader, and from the board that `index.html` paints.

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen]
extern "C" {
    /// What `assets/js/loader.js` leaves for the game.
    pub type Site;

    #[wasm_bindgen(thread_local_v2, js_name = site)]
    pub static SITE: Site;

    #[wasm_bindgen(method, getter)]
    pub fn catalogue(site: &Site) -> JsValue;

    #[wasm_bindgen(method, getter)]
    pub fn languages(site: &Site) -> Array;

    #[wasm_bindgen(method, js_name = useLanguage)]
    pub fn use_language(site: &Site, tag: Option<&str>) -> js_sys::Promise;

    #[wasm_bindgen(method, js_name = loadLazy)]
    pub fn load_lazy_assets(site: &Site) -> js_sys::Promise;

    #[wasm_bindgen(method, js_name = awaitTurn)]
    pub fn await_turn(site: &Site) -> js_sys::Promise;

    #[wasm_bindgen(method, js_name = showFailure)]
    pub fn show_failure(site: &Site, cause: Option<&str>);

    #[wasm_bindgen(method, js_name = reloadIfOutdated)]
    pub fn reload_if_outdated(site: &Site);

    #[wasm_bindgen(method, getter, js_name = updateReady)]
    fn update_ready(site: &Site) -> bool;
}

/// The element that the game replaces the contents of.
pub fn root() -> Option<Element> {
    super::find("#app")
}

/// Reloads the page if a newer build is waiting.
pub fn take_update() {
    if SITE.with(Site::update_ready)
        && let Some(window) = super::window()
    {
        _ = window.location().reload();
    }
}
