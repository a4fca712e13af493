//! What a match with a friend needs of the browser.

mod line;
mod sharing;

use bee_and_sunflower::remote;
pub use line::Line;
pub use sharing::{forget_invitation, is_private};
use wasm_bindgen::prelude::*;

use super::runtime::Runtime;

#[wasm_bindgen]
extern "C" {
    /// Unlike the rest of WebCrypto, this is there on plain http too.
    #[wasm_bindgen(catch, js_namespace = crypto, js_name = getRandomValues)]
    fn fill_at_random(bytes: &mut [u8]) -> Result<(), JsValue>;
}

/// Gives the table an invitation, unless it has one.
pub fn invite(runtime: &Runtime) -> Option<()> {
    let mut secret = [0; 16];
    fill_at_random(&mut secret).ok()?;
    runtime.with_session(|session| remote::invite(session, u128::from_be_bytes(secret)));
    Some(())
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
