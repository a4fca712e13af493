//! Handing text to another app. On plain http there is no share sheet and no clipboard API.

use js_sys::Reflect;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlInputElement, Navigator, ShareData};

fn navigator_with(member: &str) -> Option<Navigator> {
    let navigator = super::window()?.navigator();
    if Reflect::get(&navigator, &member.into()).ok()?.is_truthy() { Some(navigator) } else { None }
}

pub fn has_sheet() -> bool {
    navigator_with("share").is_some()
}

/// What came of offering something to the device's own sheet.
#[derive(Clone, Copy, PartialEq)]
pub enum SheetOutcome {
    Shared,
    /// The player closed it.
    Closed,
    /// There is none, or the browser refused to open it.
    Unavailable,
}

pub async fn open_sheet(fill: impl FnOnce(&ShareData)) -> SheetOutcome {
    let Some(navigator) = navigator_with("share") else { return SheetOutcome::Unavailable };
    let data = ShareData::new();
    fill(&data);
    let Err(error) = JsFuture::from(navigator.share_with_data(&data)).await else {
        return SheetOutcome::Shared;
    };
    let is_closed = Reflect::get(&error, &"name".into()).is_ok_and(|name| name == "AbortError");
    if is_closed { SheetOutcome::Closed } else { SheetOutcome::Unavailable }
}

/// Opens the device's own sheet, and returns whether it opened. The player may close it, which is no failure.
pub async fn by_sheet(fill: impl FnOnce(&ShareData)) -> bool {
    open_sheet(fill).await != SheetOutcome::Unavailable
}

/// Returns whether the text was copied.
pub async fn by_clipboard(text: &str) -> bool {
    let Some(navigator) = navigator_with("clipboard") else { return false };
    JsFuture::from(navigator.clipboard().write_text(text)).await.is_ok()
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = document, js_name = execCommand)]
    fn exec_command(command: &str) -> Result<bool, JsValue>;
}

/// Selects a field's text and copies it, which works on plain http too. Returns whether it was copied; if
/// not, the text stays selected for the player to copy.
pub fn by_selection(field: &HtmlInputElement) -> bool {
    let focused = super::focus::current();
    _ = field.focus();
    field.select();
    let is_copied = exec_command("copy") == Ok(true);
    if is_copied && let Some(focused) = focused {
        _ = focused.focus();
    }
    is_copied
}
