//! What people expect of any page on the web.

use browser_tests::{Key, Page, saves};
use serde_json::{Value, json};

fn drag(page: &Page, from: &Value, to: &Value) {
    page.keys(&Key::Control);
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

const OPEN: &str = "$$('dialog, .name-form, .coach-card').length";

#[test]
fn any_browser_back_closes_whatever_is_open_and_then_leaves() {
    let page = Page::blank();
    page.visit_with_store(&saves::table("classic", &[1, 4, 2, 5, 3]), "");
    for presses in [&["New game"][..], &["Rename Ada"], &["Review"], &["Puzzle", "Settings"]] {
        presses.iter().for_each(|name| page.press(name));
        page.expect(&format!("{OPEN} >= {} && history.state !== 'table'", presses.len()), true);
        page.back();
        page.expect(OPEN, 0);
        page.expect_board("bbbss....");
    }
    for _ in 0..2 {
        page.press("Record");
        page.press("Close");
    }
    page.expect("history.state", "closed");
    page.js("history.back(), 0");
    page.expect("location.pathname", "/blank.html");
}

#[test]
fn a_reload_returns_to_the_puzzle_or_the_review_until_that_is_closed() {
    let page = Page::blank();
    page.visit_with_store(&saves::table("classic", &[1, 4, 2, 5, 3]), "");
    for (screen, title) in [("Puzzle", "Win in"), ("Review", "Review")] {
        page.press(screen);
        page.expect_text("h1", title);
        page.reload();
        page.expect_text("h1", title);
        page.press("Done");
        page.expect("history.state", "closed");
        page.reload();
        page.expect_text("h1", "Ada wins");
    }
}

#[test]
fn a_language_that_was_chosen_outlasts_back_and_a_links_language() {
    let page = Page::open("?lang=es");
    page.press("Ajustes");
    page.press("English");
    page.expect("location.search", "");
    page.back();
    page.expect(OPEN, 0);
    page.reload();
    page.expect("document.documentElement.lang", "en");
}

#[test]
fn back_puts_away_an_invitation_and_a_question() {
    let page = Page::open("?opponent=friend");
    page.expect_count(".invitation", 1);
    page.keys(&Key::Control);
    page.back();
    page.expect_count(".invitation", 0);

    let page = Page::open("?rules=classic");
    page.press("Resign");
    page.expect_count("[data-bar] [data-safe]", 1);
    page.back();
    page.expect_count("[data-bar] [data-safe]", 0);
    page.expect_turn("bee");
}

#[test]
fn a_first_visit_chooses_its_rules_in_one_press_and_keeps_its_offer_across_a_reload() {
    let page = Page::open("");
    page.press("Ultimate");
    page.expect_count("[data-square]", 81);
    page.play("55");
    page.reload();
    page.expect_text("[data-bar]", "Play the computer");
    page.press("Undo");
    page.expect_count("[data-mark]", 0);
}
