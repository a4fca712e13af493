use browser_tests::{PHASE, Page};

#[test]
fn match_me_plays_and_its_rounds_make_a_rating() {
    let page = Page::open("?opponent=matched&rules=ultimate");
    page.play("55");
    page.expect_count("[data-mark]", 2);
    for _ in 0..2 {
        page.resign();
        page.press("Next round");
        page.expect_turn("bee");
    }
    page.resign();
    page.expect(PHASE, "champion");
    page.reload();
    page.press("Record");
    page.click("[data-person='Player 1'] button");
    page.expect(
        "$$('[data-rating]').map((each) => [each.dataset.rules, each.dataset.rating < 616])",
        serde_json::json!([["ultimate", true]]),
    );
}
