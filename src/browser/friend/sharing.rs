//! The link to a match, and the ways to pass it on.

use bee_and_sunflower::remote::Invitation;
use js_sys::Reflect;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlInputElement, Navigator, ShareData};

use crate::{
    browser::{self, focus},
    page::friend::FRAGMENT,
};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = document, js_name = execCommand)]
    fn exec_command(command: &str) -> Result<bool, JsValue>;
}

/// It leaves out this page's parameters: the friend has a language of their own.
pub fn link_to(invitation: Invitation) -> Option<String> {
    let address = web_sys::window()?.location().href().ok()?;
    Some(format!("{}{FRAGMENT}{invitation}", address.split(['?', '#']).next()?))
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

/// A page on plain http has neither `clipboard` nor `share`.
fn navigator_with(member: &str) -> Option<Navigator> {
    let navigator = web_sys::window()?.navigator();
    Reflect::get(&navigator, &member.into()).ok()?.is_truthy().then_some(navigator)
}

pub fn can_share() -> bool {
    navigator_with("share").is_some()
}

/// Opens the device's own sheet. It fails only if the player closes that.
pub async fn share(link: &str) -> Option<()> {
    let data = ShareData::new();
    data.set_url(link);
    JsFuture::from(navigator_with("share")?.share_with_data(&data)).await.ok().map(drop)
}

/// After a failure the link is left selected, for the player to copy.
pub async fn copy(link: &str) -> Option<()> {
    if let Some(navigator) = navigator_with("clipboard")
        && JsFuture::from(navigator.clipboard().write_text(link)).await.is_ok()
    {
        return Some(());
    }
    let (button, field) = (focus::current(), browser::find(".invitation input")?);
    let field: HtmlInputElement = field.unchecked_into();
    field.focus().ok()?;
    field.select();
    exec_command("copy").ok()?.then(|| _ = button.map(|button| button.focus()))
}
