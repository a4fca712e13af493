//! What follows a move: sound, motion and paper.

use browser_tests::{Page, saves};
use serde_json::json;

/// Lists the pitch of each note that is started, and each vibration.
const LISTEN: &str = "
    window.notes = [], window.buzzes = 0;
    navigator.vibrate = () => !!++buzzes;
    OscillatorNode.prototype.start = ((start) => function (time) {
        notes.push(this.frequency.value), start.call(this, time);
    })(OscillatorNode.prototype.start);";

#[test]
fn sound_is_one_press_away_and_each_seat_has_its_note() {
    let page = Page::open_with(LISTEN, "");
    page.play("1");
    page.expect("[notes.length, buzzes]", [0, 0]);
    page.press("Sound");
    page.reload();
    page.expect_count("[aria-pressed=true]", 1);
    page.play("4 2 2");
    page.expect("notes.splice(0)", [523, 659, 196, 165]);
    page.play("5 3");
    page.expect("[notes.length, buzzes]", [4, 5]);
}

#[test]
fn the_audio_rests_between_tunes() {
    let listen = "AudioContext.prototype.resume = ((resume) => function () {
        return (window.audio = this), resume.call(this);
    })(AudioContext.prototype.resume);";
    let page = Page::open_with(listen, "");
    page.press("Sound");
    page.expect("audio.state", "running");
    page.elapse(2000);
    page.expect("audio.state", "suspended");
    page.play("5");
    page.expect("audio.state", "running");
}

#[test]
fn square_numbers_show_only_to_a_keyboard_or_by_a_setting() {
    let page = Page::open("");
    let numbered = "getComputedStyle($('[data-square]'), '::before').content != 'none'";
    page.play("5");
    page.expect(numbered, false);
    page.keys("1");
    page.expect(numbered, true);
    page.reload();
    page.expect(numbered, false);
    page.press("Settings");
    page.press("Always show");
    page.expect(numbered, true);
}

#[test]
fn a_win_moves_or_with_reduced_motion_stands_still_and_nothing_covers_its_line() {
    let page = Page::animated();
    page.visit_with_store(&saves::rounds("classic", &["1 4 2 5 3", "4 1 5 2 9 3", "5 2 1 3"]), "");
    page.play("9");
    let moving = "['.lines', '.winning .token span', '.pip.won', '.petals i'].map((each) => getComputedStyle($(each)).animationName)";
    page.expect(moving, ["draw", "fly", "fill", "drift"]);
    page.emulate_media("prefers-reduced-motion", "reduce");
    page.expect(moving, ["none"; 4]);
    page.expect("getComputedStyle($('.lines')).strokeDashoffset", "0px");
    page.expect(
        "$('.festive').getBoundingClientRect().bottom <= $('.board').getBoundingClientRect().top",
        true,
    );
}

#[test]
fn a_finger_held_on_an_ultimate_square_shows_where_it_sends_and_can_slide_away() {
    let page = Page::blank();
    page.emulate_screen((320, 568), 2);
    page.devtools("Emulation.setTouchEmulationEnabled", json!({ "enabled": true }));
    page.visit("?rules=ultimate");
    let touch = |kind: &str, square: &str| {
        let finger = format!(
            "$$('[data-square=\"{square}\"]').map((each) => each.getBoundingClientRect()).map(({{ x, y }}) => ({{ x: x + 9, y: y + 9 }}))"
        );
        page.devtools("Input.dispatchTouchEvent", json!({ "type": kind, "touchPoints": page.js(&finger) }));
    };
    touch("touchStart", "53");
    page.expect("$$('.grid').map((grid) => +grid.matches('.next')).join('')", "001000000");
    touch("touchMove", "99");
    touch("touchEnd", "none");
    page.expect_count(".next", 0);
    page.expect_count("[data-mark]", 0);
}

#[test]
fn printing_gives_the_board_or_the_open_dialog_on_white() {
    let page = Page::open("");
    page.await_lazy_parts();
    let print = |on: bool| {
        let dark = json!([{ "name": "prefers-color-scheme", "value": "dark" }]);
        page.devtools(
            "Emulation.setEmulatedMedia",
            json!({ "media": if on { "print" } else { "" }, "features": dark }),
        );
    };
    let shown = "['.board', '.toolbar', '.meadow', 'dialog'].filter((each) => $(each)?.checkVisibility())";
    print(true);
    page.expect(shown, [".board"]);
    page.expect("getComputedStyle($('.board')).backgroundColor", "rgb(255, 255, 255)");
    print(false);
    page.press("Record");
    print(true);
    page.expect(shown, ["dialog"]);
}
