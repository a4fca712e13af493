//! What people expect of any page on the web.

use browser_tests::Page;
use serde_json::{Value, json};

fn drag(page: &Page, from: &Value, to: &Value) {
    page.keys(&browser_tests::Key::Control);
    for (kind, at) in [("mousePressed", from), ("mouseMoved", to), ("mouseReleased", to)] {
        let event = json!({ "type": kind, "x": at[0], "y": at[1], "button": "left", "clickCount": 1 });
        page.devtools("Input.dispatchMouseEvent", event);
    }
}

#[test]
fn a_click_outside_a_dialog_closes_it_but_a_drag_across_its_edge_does_not() {
    let page = Page::open("");
    page.press("Settings");
    page.expect_count("dialog[open]", 1);
    let inside = page.js("(({ x, y }) => [x + 20, y + 8])($('dialog h2').getBoundingClientRect())");
    let outside = json!([2, 2]);
    drag(&page, &inside, &outside);
    drag(&page, &outside, &inside);
    page.elapse(0);
    page.expect_count("dialog[open]", 1);
    drag(&page, &outside, &outside);
    page.expect_count("dialog", 0);
}
