//! What games with friends need of the browser.

mod service;
mod sharing;
mod worker;

use model::remote::Seed;
pub use service::Service;
pub use sharing::{forget_link, is_private};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Unlike the rest of WebCrypto, this is there on plain http too.
    #[wasm_bindgen(catch, js_namespace = crypto, js_name = getRandomValues)]
    fn fill_at_random(bytes: &mut [u8]) -> Result<(), JsValue>;
}

fn seed() -> Option<Seed> {
    let mut seed = Seed::default();
    fill_at_random(&mut seed).ok().map(|()| seed)
}

/// The browser's word on whether the device has a network.
pub fn has_network() -> bool {
    web_sys::window().is_some_and(|window| window.navigator().on_line())
}

/// Whether the player is using this tab, of all that are open.
pub fn has_focus() -> bool {
    super::document().is_some_and(|document| document.has_focus() == Ok(true))
}

/// Renames the tab, until dropped.
pub struct Title(String);

impl Title {
    pub fn show(title: &str) -> Option<Self> {
        let document = super::document()?;
        let usual = Self(document.title());
        document.set_title(title);
        Some(usual)
    }
}

impl Drop for Title {
    fn drop(&mut self) {
        super::document().inspect(|document| document.set_title(&self.0));
    }
}
