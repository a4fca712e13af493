//! Taking over from the loader, and from the board that `index.html` paints.

use js_sys::Array;
use model::games::Controller;
use rules::Cell;
use wasm_bindgen::prelude::*;
use web_sys::Element;

use crate::page::Arrival;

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

    #[wasm_bindgen(method, js_name = reloadIfOutdated)]
    pub fn reload_if_outdated(site: &Site);

    #[wasm_bindgen(method, getter, js_name = updateReady)]
    fn update_ready(site: &Site) -> bool;
}

/// The element that the game replaces the contents of.
pub fn root() -> Option<Element> {
    super::find("#app")
}

pub fn arrival(root: &Element) -> Arrival {
    let chosen = super::find(".waiting .chosen").and_then(|button| button.get_attribute("data-opponent"));
    Arrival {
        link: super::address::link(),
        is_first_visit: super::find("html.first-visit").is_some(),
        early_tap: early_tap(root),
        early_opponent: chosen.and_then(|word| Controller::from_word(&word)),
        left_open: super::history::state(),
    }
}

/// The square that the loader saw tapped while the wasm was on its way.
fn early_tap(root: &Element) -> Option<Cell> {
    let square = root.query_selector(".tapped").ok()??;
    Cell::from_number(square.get_attribute("data-square")?.parse().ok()?)
}

pub fn take_update() -> Option<()> {
    SITE.with(Site::update_ready).then_some(())?;
    web_sys::window()?.location().reload().ok()
}
