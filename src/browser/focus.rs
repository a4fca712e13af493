//! Moving the keyboard focus, and bringing things into view.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

/// Focuses the first element that a selector finds.
pub fn on(selector: &str) {
    if let Some(element) = super::find(selector) {
        _ = element.unchecked_into::<HtmlElement>().focus();
    }
}

/// The focused element, unless focus has fallen to the body.
pub fn current() -> Option<HtmlElement> {
    let element = super::document()?.active_element()?;
    if element.tag_name() == "BODY" { None } else { Some(element.unchecked_into()) }
}

/// Moves the focus to `to`, if it is now within `from`.
pub fn pass_on(from: &str, to: &str) {
    if current().is_some_and(|focused| matches!(focused.closest(from), Ok(Some(_)))) {
        on(to);
    }
}

/// If the focused element has just been removed, focuses the best replacement. The last resort is the
/// board as a whole and not a square, so that a late Enter plays no move.
pub fn rescue() {
    if current().is_some() {
        return;
    }
    let fallbacks =
        ["dialog [data-focus-fallback]", "dialog[open]", "[data-focus-fallback]", ".stage .board"];
    if let Some(selector) = fallbacks.into_iter().find(|selector| super::find(selector).is_some()) {
        on(selector);
    }
}

/// Scrolls a list, and nothing around it, until an item is in its middle.
pub fn centre(list: &Element, item: &Element) {
    let middle = |element: &Element| {
        let edges = element.get_bounding_client_rect();
        (edges.x() + edges.width() / 2.0, edges.y() + edges.height() / 2.0)
    };
    let from = middle(list);
    let to = middle(item);
    list.scroll_by_with_x_and_y(to.0 - from.0, to.1 - from.1);
}
