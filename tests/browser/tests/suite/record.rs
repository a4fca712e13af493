use browser_tests::{Page, saves};

#[test]
fn the_record_shows_who_won_by_how_much_and_when_a_page_at_a_time() {
    let page = Page::blank();
    page.visit_with_store(&saves::record(999), "");
    page.press("Record");
    page.expect("$$('.versus b').map((wins) => wins.textContent)", ["666", "333"]);
    page.expect_count(".results li", 8);
    page.expect_text(".results li:first-child", "Ben beat Ada3–1");
    page.expect_text(".results li:first-child", "2026");
    page.press("Older");
    page.expect_text(".pager", "9–16 of 999");
    page.expect_text(".results li:first-child", "Ada beat Ben3–2");
}

#[test]
fn clearing_takes_a_confirmation() {
    let page = Page::blank();
    page.visit_with_store(&saves::record(3), "");
    page.press("Record");
    page.press("Clear record");
    page.expect("document.activeElement.textContent", "Keep it");
    page.press("Keep it");
    page.expect_count(".results li", 3);
    page.press("Clear record");
    page.press("Clear for good");
    page.expect_text("dialog", "No champion yet");
    page.reload();
    page.expect_tournaments([0, 0]);
    page.expect_names(["Ada", "Ben"]);
}
