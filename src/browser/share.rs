//! Handing text to another app. A page on plain http has neither way to.

use js_sys::Reflect;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Navigator, ShareData};

fn navigator_with(member: &str) -> Option<Navigator> {
    let navigator = super::window()?.navigator();
    Reflect::get(&navigator, &member.into()).ok()?.is_truthy().then_some(navigator)
}

pub fn has_sheet() -> bool {
    navigator_with("share").is_some()
}

/// Opens the device's own sheet. `None` if there is none, or the browser refuses it. The player may
/// close it, which is no failure.
pub async fn by_sheet(fill: impl FnOnce(&ShareData)) -> Option<()> {
    let data = ShareData::new();
    fill(&data);
    match JsFuture::from(navigator_with("share")?.share_with_data(&data)).await {
        Err(error) if Reflect::get(&error, &"name".into()).ok()? != "AbortError" => None,
        _ => Some(()),
    }
}

pub async fn by_clipboard(text: &str) -> Option<()> {
    JsFuture::from(navigator_with("clipboard")?.clipboard().write_text(text)).await.ok().map(drop)
}
