//! No double press, and no late one, costs anyone anything.

use browser_tests::{Key, PHASE, Page, saves};
use serde_json::json;

/// Every event seems to come at once, so that the test does not race the half second.
const FREEZE_EVENT_TIMES: &str = "Object.defineProperty(Event.prototype, 'timeStamp', { get: () => 0 });";

#[test]
fn any_browser_swallows_the_second_of_two_clicks_or_keys() {
    let page = Page::open_with(FREEZE_EVENT_TIMES, "?opponent=human");
    page.play("5");
    page.press("Resign");
    page.click_at_once("[data-safe]");
    page.expect_status("do you give up");
    for key in [Key::Enter, Key::Space] {
        page.keys(&format!("{key}{key}"));
        page.expect_count("[data-safe]", 0);
        page.js("$$('.controls button').at(-1).focus(), 0");
        page.keys(&format!("{}{key}{key}", Key::Control));
        page.expect("document.activeElement.textContent", "Keep playing");
    }
    page.expect_board("....b....");
}

#[test]
fn a_press_just_after_the_board_has_cleared_by_itself_does_nothing() {
    let page = Page::blank();
    page.server.with(|site| site.script += FREEZE_EVENT_TIMES);
    for size in [(320, 454), (568, 260), (1280, 800)] {
        page.emulate_screen(size, 1);
        page.visit_with_store(&saves::table("classic", &[1, 4, 2, 5, 3]), "");
        let spots = page.js("(({ left, right, y }) => [[left + 20, y + 20], [right - 3, y + 20]])($('.countdown').getBoundingClientRect())");
        page.js("$('.countdown').focus(), window.clicks = 0, $('main').onclick = () => clicks++, 0");
        page.elapse(3000);
        page.expect(PHASE, "playing");
        for spot in spots.as_array().unwrap() {
            for kind in ["mousePressed", "mouseReleased"] {
                let press =
                    json!({ "type": kind, "x": spot[0], "y": spot[1], "button": "left", "clickCount": 1 });
                page.devtools("Input.dispatchMouseEvent", press);
            }
        }
        page.keys(&Key::Enter);
        page.expect("clicks", 0);
        page.expect_board(".........");
        page.js("localStorage.clear(), 0");
    }
}

#[test]
fn holding_enter_presses_only_one_button() {
    let page = Page::open("?rules=classic");
    page.js("$$('.controls button').at(-1).focus(), 0");
    for repeat in [false, true, true, true] {
        let key = json!({ "type": "keyDown", "key": "Enter", "text": "\r", "autoRepeat": repeat });
        page.devtools("Input.dispatchKeyEvent", key);
        page.expect("document.activeElement.textContent", "Keep playing");
    }
}
