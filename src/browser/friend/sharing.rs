//! The link to a match, and the ways to pass it on.

use bee_and_sunflower::remote::Invitation;
use wasm_bindgen::prelude::*;
use web_sys::HtmlInputElement;

use crate::{
    browser::{self, address, focus, share},
    page::friend::FRAGMENT,
};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = document, js_name = execCommand)]
    fn exec_command(command: &str) -> Result<bool, JsValue>;
}

/// It leaves out this page's parameters: the friend has a language of their own.
pub fn link_to(invitation: Invitation) -> Option<String> {
    Some(format!("{}{FRAGMENT}{invitation}", address::bare()?))
}

/// Whether the page's address means something else on every other device.
pub fn is_private() -> bool {
    let host = web_sys::window().and_then(|window| window.location().hostname().ok());
    matches!(host.as_deref(), Some("localhost" | "127.0.0.1" | "[::1]"))
}

/// Takes the invitation out of the address, so that a reload does not ask again.
pub fn forget_invitation() -> Option<()> {
    let window = web_sys::window()?;
    let address = window.location().href().ok()?;
    window.history().ok()?.replace_state_with_url(&JsValue::NULL, "", address.split('#').next()).ok()
}

/// On plain http, as on a home network, only a selection can be copied. After a failure the link is
/// left selected, for the player to copy.
pub async fn copy(link: &str) -> Option<()> {
    if share::by_clipboard(link).await.is_some() {
        return Some(());
    }
    let (button, field) = (focus::current(), browser::find(".invitation input")?);
    let field: HtmlInputElement = field.unchecked_into();
    field.focus().ok()?;
    field.select();
    exec_command("copy").ok()?.then(|| _ = button.map(|button| button.focus()))
}
