//! What stays in its place, and what wraps.

use browser_tests::Page;
use serde_json::json;

#[test]
fn nothing_moves_between_phases_and_controls_grow_on_a_tablet() {
    let page = Page::animated();
    let boxes = "$$('.board, .panel, .controls, .toolbar .button').map((each) => JSON.stringify(each.getBoundingClientRect()))";
    let heights = [(320, 454), (568, 260), (1280, 800), (820, 1180)].map(|size| {
        page.go("blank.html");
        page.js("localStorage.clear(), 0");
        page.emulate_screen(size, 1);
        page.visit("");
        let at_first = page.js(boxes);
        page.win_tournament_for_bee();
        assert_eq!(page.js(boxes), at_first, "{size:?}");
        page.js("$('.controls').offsetHeight").as_u64().unwrap()
    });
    assert!(heights[3] >= 56, "{heights:?}");
}

#[test]
fn names_wrap_between_words_and_the_header_is_whole() {
    let page = Page::blank();
    page.go("blank.html");
    page.enter_frame((320, 454), "?opponent=medium");
    page.await_game();
    page.resign();
    let words_in_pieces = "$$('h1 .title, .name span').flatMap(({ firstChild: text }) => [...text.data.matchAll(/\\S+/g)].filter((word) => {
        const range = new Range();
        range.setStart(text, word.index), range.setEnd(text, word.index + word[0].length);
        return range.getClientRects().length > 1;
    }).map(String))";
    for size in [(568, 260), (480, 320), (320, 454)] {
        page.resize_frame(size);
        page.expect_text("h1", "Medium computer wins the round!");
        page.expect(words_in_pieces, json!([]));
        page.expect("$$('.name').filter((name) => name.scrollHeight > name.clientHeight + 2).length", 0);
    }
}
