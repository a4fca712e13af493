use browser_tests::{Page, saves};
use serde_json::json;

#[test]
fn the_guided_game_ends_in_a_win_and_is_then_offered_without_a_word() {
    let page = Page::blank();
    page.visit_with_store(&saves::table("ultimate", &[55]), "");
    page.press("Teach me");
    page.expect("$('.advised')?.dataset.square", "51");
    page.follow_lesson(8);
    page.play("69");
    page.expect_text("h1", "You know Ultimate");
    page.press("Let’s play");
    page.expect_count("[data-mark]", 1);
    page.reload();
    page.expect_count("[data-mark]", 1);
    page.expect("$('.message').textContent", "");
    page.press("Teach me");
    page.expect("$('.advised')?.dataset.square", "51");
}

#[test]
fn a_finger_on_a_square_shows_where_it_sends_and_sliding_off_plays_nothing() {
    let page = Page::open("?rules=ultimate");
    let spot = page
        .js("(({ x, y }) => ({ x: x + 8, y: y + 8 }))($('[data-square=\"53\"]').getBoundingClientRect())");
    let touch = |kind, points| {
        page.devtools("Input.dispatchTouchEvent", json!({ "type": kind, "touchPoints": points }))
    };
    touch("touchStart", json!([spot]));
    page.expect("$('.grid.next [data-square]')?.dataset.square", "31");
    touch("touchMove", json!([{ "x": spot["x"], "y": 1 }]));
    touch("touchEnd", json!([]));
    page.expect_count(".grid.next, [data-mark]", 0);
}
