//! The journal in IndexedDB, which stands in for the writes that `localStorage` has not put on disk yet.

use browser_tests::{Page, events::event};
use model::event::EventKind;

const ENTERED: &str = "$$('[data-pairing]:not(.waiting)').length";

#[test]
fn results_outlive_a_browser_that_is_killed() {
    let mut page = Page::in_whole_chromium();
    page.visit_with_store(&event(EventKind::League, 32, 0), "");
    page.await_store_on_disk();
    let before = page.stored();
    page.js("$$('.waiting [data-winner].bee').slice(0, 15).forEach((button) => button.click()), 0");
    page.expect(ENTERED, 15);
    let after = page.stored();
    for key in after.as_object().unwrap().keys().filter(|key| before.get(key).is_none()) {
        page.expect_journalled(key, true);
    }

    page.cut_power();
    page.go("blank.html");
    assert_eq!(page.stored(), before, "the kill should have lost the results");
    page.visit("");
    page.expect(ENTERED, 15);
}

#[test]
fn any_browser_the_journal_keeps_nothing_that_was_erased_or_cleared() {
    let page = Page::open("");
    page.rename("bee", "Zebedee");
    page.win_tournament_for_bee();
    page.press("New game");
    page.fill("[name=bee]", "Yolanda");
    page.press("Start");
    page.expect_journalled("Zebedee", true);
    for button in ["Record", "Clear record", "Clear", "Clear for good", "Clear for good"] {
        page.press(button);
    }
    page.expect_journalled("Zebedee", false);
    page.expect_journalled("Yolanda", true);

    page.go("blank.html");
    page.js("localStorage.clear(), 0");
    page.visit("");
    page.await_lazy_parts();
    page.expect_journalled("Yolanda", false);
    page.expect_names(["Player 1", "Player 2"]);
    page.expect("localStorage.length", 0);
}
