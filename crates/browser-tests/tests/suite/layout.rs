//! Every screen, at every size and in every language.

use browser_tests::{Page, REAL_NAMES, screens};
use serde_json::json;

/// Small phones with the browser's bars showing, a larger phone both ways up, a tablet and a desktop.
const SIZES: [(u32, u32); 7] =
    [(568, 260), (480, 320), (320, 454), (390, 700), (740, 340), (768, 860), (1200, 700)];

/// A large font is tried at these.
const LARGE_FONT_SIZES: [(u32, u32); 3] = [(360, 640), (740, 340), (1200, 700)];

const FOUR_TIMES_THE_ZOOM: (u32, u32) = (320, 164);

fn set_font(page: &Page, pixels: u32) {
    page.devtools("Page.setFontSizes", json!({ "fontSizes": { "standard": pixels, "fixed": pixels } }));
    page.resize_frame(SIZES[0]);
    page.expect("getComputedStyle(document.documentElement).fontSize", format!("{pixels}px"));
}

#[test]
fn the_survey_finds_text_that_is_clipped_and_a_name_that_is_split() {
    let page = Page::open("");
    page.rename("bee", REAL_NAMES[0]);
    page.expect_text(".name", REAL_NAMES[0]);
    for (style, fault) in [
        ("width: 3em; overflow: hidden; white-space: nowrap; text-overflow: ellipsis", "clipped"),
        ("width: 7em; height: 1em; overflow: hidden", "clipped"),
        ("width: 3em", "name split"),
    ] {
        page.js(&format!("$('.name').style.cssText = '{style}'"));
        assert!(page.misfits().iter().any(|found| found.starts_with(fault)), "{style}");
    }
}

/// One test, since reaching a screen costs more than looking at it in all these ways.
#[test]
fn every_screen_fits_in_every_language_and_can_be_reached_when_enlarged() {
    let (page, mut found) = (Page::still(), Vec::new());
    page.devtools("Page.enable", json!({}));
    for screen in screens() {
        let mut survey = |view: &str, sizes: &[(u32, u32)], faults: fn(&Page) -> Vec<String>| {
            for &size in sizes {
                page.resize_frame(size);
                let place = format!("{}, {view}, {size:?}", screen.name);
                found.extend(faults(&page).into_iter().map(|fault| format!("{place}, {fault}")));
            }
        };
        screen.show_in_frame(&page, (1200, 700));
        survey("en", &SIZES, Page::misfits);
        survey("zoomed", &[FOUR_TIMES_THE_ZOOM], Page::unreachable);
        set_font(&page, 32);
        survey("large font", &LARGE_FONT_SIZES, Page::unreachable);
        set_font(&page, 16);
        for language in ["es", "ar", "long"] {
            page.speak(language);
            survey(language, &[SIZES[0], SIZES[1], SIZES[2], SIZES[6]], Page::misfits);
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn nothing_moves_between_phases_and_controls_grow_on_a_tablet() {
    let page = Page::blank();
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
    for size in &SIZES[..3] {
        page.resize_frame(*size);
        page.expect_text("h1", "Medium computer wins the round!");
        page.expect(words_in_pieces, json!([]));
        page.expect("$$('.name').filter((name) => name.scrollHeight > name.clientHeight + 2).length", 0);
    }
}
