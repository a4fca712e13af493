//! Keyboard, screen reader, small screens and user preferences.

use browser_tests::{Key, PHASE, Page, tour};
use serde_json::json;

const FOCUSED: &str = "document.activeElement.dataset.square ?? document.activeElement.textContent";

#[test]
fn a_tournament_is_played_by_keyboard_with_the_focus_always_in_sight() {
    let page = Page::open("");
    let press = |keys: &[Key]| {
        for key in keys {
            page.keys(key);
            page.expect("document.activeElement.tagName", "BUTTON");
            page.expect("getComputedStyle(document.activeElement).outlineStyle", "solid");
        }
    };
    use Key::{Down, Enter, Left, Right, Space, Tab, Up};
    press(&[Down, Enter, Down, Space, Up, Right, Enter, Down, Enter, Up, Right, Enter, Right, Left]);
    page.expect_board("bbbss....");
    press(&[Tab, Tab]);
    page.expect(FOCUSED, "Next round");
    press(&[Enter]);
    page.expect(FOCUSED, "1");
    page.keys("415293");
    page.elapse(3000);
    page.keys("14253");
    page.expect(PHASE, "champion");
    press(&[Tab, Tab]);
    page.expect(FOCUSED, "New tournament");
    press(&[Enter]);
    page.expect_turn("sunflower");
}

#[test]
fn chromium_holding_enter_presses_only_one_button() {
    let page = Page::open("");
    page.win_round_for_bee();
    page.js("$('.primary').focus(), 0");
    for repeat in [false, true, true] {
        let key = json!({ "type": "keyDown", "key": "Enter", "text": "\r", "autoRepeat": repeat });
        page.devtools("Input.dispatchKeyEvent", key);
        page.expect(FOCUSED, "1");
    }
    page.expect_board(".........");
}

#[test]
fn dialogs_take_the_keys_and_give_the_focus_back() {
    let page = Page::open("");
    page.js("$('[aria-label=Settings]').focus(), 0");
    page.keys(&Key::Enter);
    page.expect_count("dialog :focus", 1);
    page.keys(&format!("5{}", Key::Escape));
    page.expect_count("dialog", 0);
    page.expect("document.activeElement.ariaLabel", "Settings");
    page.keys("1");
    page.expect_board("b........");
}

#[test]
fn squares_are_labelled_and_moves_and_results_announced() {
    let page = Page::open("");
    page.play("1");
    page.expect_status("Player 1 played top left. Player 2’s turn.");
    page.expect(
        "$$('[data-square]').slice(0, 2).map((square) => square.ariaLabel)",
        ["Square 1, top left, bee, last move", "Square 2, top middle, empty"],
    );
    page.play("4 2 5 3");
    page.expect_status("Player 1 played top right. Player 1 wins the round: 1 to 0.");
}

fn check_with_axe(page: &Page) {
    tour(page, &|| page.visit(""), &mut |screen| {
        page.js("window.axe ?? await new Promise((onload) => document.head.append(
            Object.assign(document.createElement('script'), { src: 'axe.js', onload }))), 0");
        page.finish_animations();
        let found = "(await axe.run({ preload: false })).violations.map(({ id, nodes }) => id + ': ' + nodes[0].html)";
        assert_eq!(page.js(found), json!([]), "{screen}");
    });
}

#[test]
fn axe_finds_no_violation_on_any_screen() {
    check_with_axe(&Page::blank());
}

#[test]
fn chromium_axe_finds_no_violation_on_a_dark_phone() {
    let page = Page::blank();
    page.emulate_screen((320, 568), 1);
    page.emulate_media("prefers-color-scheme", "dark");
    check_with_axe(&page);
}

/// What sticks out of the screen or its own box, or is too small to tap.
const MISFITS: &str = "[
    ...$$('html').filter((root) => root.scrollHeight > innerHeight || root.scrollWidth > innerWidth),
    ...$$('h1 > *, .stage .board, .panel, .name-form, .talk, .controls > *, .toolbar > *, dialog').filter((each) => {
        const { left, top, right, bottom } = each.getBoundingClientRect();
        return left < -0.5 || top < -0.5 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
    }),
    ...$$('.scores, .controls .button, .actions .button, dialog').filter((each) => each.scrollWidth > each.clientWidth + 1),
    ...$$('[data-square]').filter((each) =>
        Math.min(each.offsetWidth, each.offsetHeight) < (each.dataset.square > 9 ? 24 : 44)),
].map((each) => each.outerHTML.slice(0, 80))";

fn fits(size: (u32, u32)) {
    let page = Page::blank();
    let enter = || {
        page.enter_frame(size, "");
        page.await_game();
    };
    tour(&page, &enter, &mut |screen| {
        page.finish_animations();
        assert_eq!(page.js(MISFITS), json!([]), "{screen}");
    });
}

#[test]
fn every_screen_fits_the_smallest_phone() {
    fits((320, 568));
}

#[test]
fn every_screen_fits_a_phone_on_its_side() {
    fits((667, 375));
}

#[test]
fn every_screen_fits_a_desktop() {
    fits((1200, 700));
}

#[test]
fn a_computers_name_is_shown_whole_on_the_smallest_phone() {
    let page = Page::blank();
    page.go("blank.html");
    page.enter_frame((320, 568), "?opponent=medium");
    page.await_game();
    for go_on in ["Next round", "Next round", "New tournament"] {
        page.resign();
        page.expect_text("h1", "Medium computer");
        page.expect("$$('.name').filter((name) => name.scrollWidth > name.clientWidth).length", 0);
        page.press(go_on);
        page.expect_turn("bee");
    }
}

#[test]
fn the_seats_differ_in_shape_as_well_as_colour() {
    let page = Page::open("");
    page.play("1 2");
    page.expect("new Set($$('[data-mark] .token').map((token) => getComputedStyle(token).clipPath)).size", 2);
    page.expect("new Set($$('[data-mark]').map((square) => getComputedStyle(square).borderRadius)).size", 2);
}

#[test]
fn chromium_honours_reduced_motion_and_forced_colours() {
    let page = Page::open("");
    let landing = "getComputedStyle($('[data-mark] .token')).animationName";
    page.play("5");
    page.expect(landing, "land");
    page.emulate_media("prefers-reduced-motion", "reduce");
    page.expect(landing, "none");
    page.emulate_media("forced-colors", "active");
    page.expect("getComputedStyle($('[data-square]')).borderTopWidth", "1px");
    page.expect("$$('.panel').map((panel) => getComputedStyle(panel).outlineStyle)", ["none", "solid"]);
}
