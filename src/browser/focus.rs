//! Moving the keyboard focus.

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// Focuses the first element that a selector finds.
pub fn on(selector: &str) -> Option<()> {
    super::find(selector)?.unchecked_into::<HtmlElement>().focus().ok()
}

pub fn on_board() -> Option<()> {
    on("[data-square][tabindex='0']")
}

/// The focused element, unless focus has fallen to the body.
pub fn current() -> Option<HtmlElement> {
    let element = super::document()?.active_element()?;
    (element.tag_name() != "BODY").then(|| element.unchecked_into())
}

/// As [`on`], but never takes the focus from another element.
pub fn on_if_lost(selector: &str) {
    if current().is_none() {
        on(selector);
    }
}

/// If the focused element has just gone, focuses the one marked to take over, or
/// else the board.
pub fn rescue() {
    if current().is_none() {
        let heirs = [".dialog-body [data-focus]", "dialog [data-focus]", "[data-focus]"];
        heirs.into_iter().find_map(on).or_else(on_board);
    }
}
