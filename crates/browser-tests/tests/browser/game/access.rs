//! Keyboard, screen reader and user preferences.

use browser_tests::{Key, PHASE, Page};
use serde_json::json;

const FOCUSED: &str = "document.activeElement.dataset.square ?? document.activeElement.textContent";

#[test]
fn any_browser_a_tournament_is_played_by_keyboard_with_the_focus_always_in_sight() {
    let page = Page::open("");
    let press = |keys: &[Key]| {
        for key in keys {
            page.keys(key);
            page.expect("document.activeElement.matches('button, .board')", true);
            page.expect("getComputedStyle(document.activeElement).outlineStyle", "solid");
        }
    };
    use Key::{Down, Enter, Left, Right, Space, Tab, Up};
    press(&[Down, Enter, Down, Space, Up, Right, Enter, Down, Enter, Up, Right, Enter, Right, Left]);
    page.expect_board("bbbss....");
    press(&[Tab]);
    page.expect(FOCUSED, "Next round");
    press(&[Enter, Tab]);
    page.expect(FOCUSED, "1");
    page.keys("415293");
    page.expect(PHASE, "round-over");
    page.elapse(3000);
    page.expect(PHASE, "playing");
    page.keys("14253");
    page.expect(PHASE, "champion");
    press(&[Tab]);
    page.expect(FOCUSED, "New tournament");
    press(&[Enter]);
    page.expect_turn("sunflower");
}

#[test]
fn any_browser_tab_leaves_the_board_in_mid_round() {
    let page = Page::open("");
    page.play("5 1");
    page.expect(FOCUSED, "1");
    page.keys(&Key::Tab);
    page.expect(FOCUSED, "Undo");
}

#[test]
fn any_browser_dialogs_take_the_keys_and_give_the_focus_back() {
    let page = Page::open("");
    page.js("$$('.toolbar button').at(-1).focus(), 0");
    page.keys(&Key::Enter);
    page.expect_count("dialog :focus", 1);
    page.keys(&format!("5{}", Key::Escape));
    page.expect_count("dialog", 0);
    page.expect(FOCUSED, "Settings");
    page.keys(&Key::Enter);
    page.press("Close");
    page.expect(FOCUSED, "Settings");
    page.keys("1");
    page.expect_board("b........");
}

#[test]
fn the_digits_work_on_a_french_or_a_persian_keyboard_and_the_number_pad() {
    let page = Page::open("");
    for (key, code) in [("&", "Digit1"), ("é", "Digit2"), ("۵", "Digit5"), ("PageUp", "Numpad9")] {
        page.devtools("Input.dispatchKeyEvent", json!({ "type": "keyDown", "key": key, "code": code }));
    }
    page.expect_board("bs..b...s");
}

#[test]
fn the_seats_differ_in_shape_as_well_as_colour() {
    let page = Page::open("");
    page.play("1 2");
    page.expect("new Set($$('[data-mark] path').map((shape) => shape.getAttribute('d'))).size", 2);
    page.expect(
        "$$('[data-mark] path').map((shape) => shape.getBoundingClientRect().width > 40)",
        [true, true],
    );
}

#[test]
fn it_honours_reduced_motion_and_forced_colours() {
    let page = Page::animated();
    page.visit("");
    let landing = "getComputedStyle($('[data-mark] .token')).animationName";
    page.play("5");
    page.expect(landing, "land");
    page.emulate_media("prefers-reduced-motion", "reduce");
    page.expect(landing, "none");
    page.emulate_media("forced-colors", "active");
    page.expect("getComputedStyle($('[data-square]')).borderTopWidth", "1px");
    page.expect("$$('.panel').map((panel) => getComputedStyle(panel).outlineStyle)", ["none", "solid"]);
}
