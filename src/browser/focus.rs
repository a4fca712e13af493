//! Moving the keyboard focus, and bringing things into view.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

/// Focuses the first element that a selector finds.
pub fn on(selector: &str) -> Option<()> {
    super::find(selector)?.unchecked_into::<HtmlElement>().focus().ok()
}

/// The focused element, unless focus has fallen to the body.
pub fn current() -> Option<HtmlElement> {
    let element = super::document()?.active_element()?;
    (element.tag_name() != "BODY").then(|| element.unchecked_into())
}

/// As [`on`], but never takes the focus from another element.
fn on_if_lost(selector: &str) -> Option<()> {
    current().map(drop).or_else(|| on(selector))
}

/// Moves the focus out of something that is about to go, if it is there.
pub fn pass_on(from: &str, to: &str) -> Option<()> {
    current()?.closest(from).ok()?.and_then(|_| on(to))
}

/// If the focused element has just gone, focuses whatever is best placed to take over. The last
/// resort is the board as a whole and not a square, so that a late Enter plays no move.
pub fn rescue() {
    let fallbacks =
        ["dialog [data-focus-fallback]", "dialog[open]", "[data-focus-fallback]", ".stage .board"];
    fallbacks.into_iter().find_map(on_if_lost);
}

/// Scrolls a list, and nothing around it, until an item is in its middle.
pub fn centre(list: &str, item: &str) -> Option<()> {
    let middle = |element: &Element| {
        let edges = element.get_bounding_client_rect();
        (edges.x() + edges.width() / 2.0, edges.y() + edges.height() / 2.0)
    };
    let (list, item) = (super::find(list)?, super::find(item)?);
    let (from, to) = (middle(&list), middle(&item));
    list.scroll_by_with_x_and_y(to.0 - from.0, to.1 - from.1);
    Some(())
}
