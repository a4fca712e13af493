//! Taking over from the board that `index.html` paints.

use bee_and_sunflower::Cell;
use web_sys::Element;

/// The element that the game replaces the contents of.
pub fn host() -> Option<Element> {
    super::find("#app")
}

/// The square that the loader saw tapped while the wasm was on its way.
pub fn early_tap(host: &Element) -> Option<Cell> {
    let square = host.query_selector(".tapped").ok()??;
    Cell::from_number(square.get_attribute("data-square")?.parse().ok()?)
}
