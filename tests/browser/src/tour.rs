//! A walk through every screen and dialog, for checks and screenshots to follow.

use serde_json::json;

use crate::{DRAW, Key, PHASE, Page, saves};

/// Calls `look` at each screen, with its name. `enter` opens the game once the store is laid.
pub fn tour(page: &Page, enter: &dyn Fn(), look: &mut dyn FnMut(&str)) {
    let start = |store| {
        page.go("blank.html");
        page.js("localStorage.clear(), 0");
        page.lay_store(&store);
        enter();
    };
    start(json!({}));
    classic(page, look);
    start(saves::record(25));
    dialogs(page, look);

    start(saves::table("classic", &[1, 2, 3, 5, 4, 6, 8, 7, 9]));
    page.press("Next round");
    page.play(DRAW);
    page.expect_status("Break the tie?");
    look("tiebreak");
    page.press("Play Vanishing");
    page.play("1 5 8 3 7 9");
    look("vanishing");

    let moves = saves::ultimate_round();
    start(saves::table("ultimate", &moves[..moves.len() * 2 / 3]));
    look("ultimate");
    start(saves::table("ultimate", &moves));
    look("ultimate-won");
    page.press("Review");
    page.expect_count(".chart", 1);
    look("ultimate-review");

    start(json!({ saves::TABLE: "{" }));
    page.rename("bee", &"W".repeat(32));
    page.rename("sunflower", "عباد الشمس الصغيرة");
    page.play("1 4 2 5 3");
    look("notice-and-long-names");
}

fn classic(page: &Page, look: &mut dyn FnMut(&str)) {
    look("first-visit");
    page.play("5 2 1 1");
    look("refused");
    page.press("Hint");
    page.expect_count(".advised", 1);
    look("hint");
    page.press("Resign");
    look("resign");
    page.press("Keep playing");
    page.play("9 7 4 3");
    page.expect(PHASE, "round-over");
    look("round-won");
    page.press("Review");
    page.expect_count(".slip", 1);
    look("review");
    page.press("Try again");
    page.play("4");
    look("review-tried");
    for _ in 0..2 {
        page.press("Next round");
        page.win_round_for_bee();
    }
    look("champion");
}

fn dialogs(page: &Page, look: &mut dyn FnMut(&str)) {
    page.rename("sunflower", "ada");
    page.expect_alert("already has");
    look("rename");
    page.keys(&Key::Escape);
    page.click(".setup");
    look("setup");
    page.press("Close");
    for name in ["End game", "Settings", "Record"] {
        page.press(name);
        page.expect_count("dialog[open]", 1);
        look(&name.to_lowercase().replace(' ', "-"));
        page.press("Close");
    }
    page.press("Record");
    page.press("Clear record");
    look("clear-record");
}
