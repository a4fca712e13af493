//! A tournament, and the dialogs that set one up.

use serde_json::{Value, json};

use super::{REAL_NAMES, Screen};
use crate::{DRAW, PHASE, saves};

fn nothing() -> Value {
    json!({})
}

/// The same store, with longer names in place of Ada and Ben.
fn with_real_names(store: Value) -> Value {
    serde_json::from_str(&store.to_string().replace("Ada", REAL_NAMES[0]).replace("Ben", REAL_NAMES[1]))
        .unwrap()
}

fn mid_round() -> Value {
    with_real_names(saves::table("classic", &[5, 2, 1]))
}

pub const SCREENS: &[Screen] = &[
    Screen { name: "first-visit", store: nothing, steps: |page| page.expect_turn("bee") },
    Screen {
        name: "refused",
        store: mid_round,
        steps: |page| {
            page.play("1");
            page.expect_status("taken");
        },
    },
    Screen {
        name: "hint",
        store: || saves::table("classic", &[1, 2, 5, 9]),
        steps: |page| {
            page.press("Hint");
            page.expect_count(".advised", 1);
        },
    },
    Screen {
        name: "helper",
        store: || saves::with_helper(mid_round()),
        steps: |page| {
            page.play("4");
            page.expect_count(".threat", 1);
        },
    },
    Screen {
        name: "resigning",
        store: || with_real_names(saves::table("classic", &[5, 2])),
        steps: |page| {
            page.press("Resign");
            page.expect_status("Give this round");
        },
    },
    Screen {
        name: "resigned",
        store: mid_round,
        steps: |page| {
            page.resign();
            page.expect(PHASE, "round-over");
        },
    },
    Screen {
        name: "round-won",
        store: || with_real_names(saves::table("classic", &[1, 3, 2, 5, 4, 7])),
        steps: |page| page.expect(PHASE, "round-over"),
    },
    Screen {
        name: "champion",
        store: || with_real_names(saves::rounds("classic", &["1 4 2 5 3", "4 1 5 2 9 3", "5 2 1 3"])),
        steps: |page| {
            page.play("9");
            page.expect_count(".crowning", 1);
        },
    },
    Screen {
        name: "closer-level",
        store: || saves::against("medium", saves::rounds("classic", &["4 1 5 2 9 3", "1 4 2 5 3", ""])),
        steps: |page| {
            page.resign();
            page.expect_text(".offer", "Try Easy");
        },
    },
    Screen {
        name: "tiebreak",
        store: || saves::rounds("classic", &[DRAW, DRAW, ""]),
        steps: |page| page.expect_status("Break the tie"),
    },
    Screen {
        name: "vanishing",
        store: || saves::table("vanishing", &[1, 5, 8, 3, 7, 9]),
        steps: |page| page.expect_count(".wilting", 1),
    },
    Screen {
        name: "ultimate",
        store: || saves::table("ultimate", &saves::ultimate_round()[..36]),
        steps: |page| page.expect_count(".last", 1),
    },
    Screen {
        name: "ultimate-won",
        store: || saves::table("ultimate", &saves::ultimate_round()),
        steps: |page| page.expect(PHASE, "round-over"),
    },
    Screen {
        name: "long-names",
        store: nothing,
        steps: |page| {
            page.rename("bee", &"W".repeat(32));
            page.rename("sunflower", "عباد الشمس الصغيرة");
            page.play("1 4 2 5 3");
            page.expect(PHASE, "round-over");
        },
    },
    Screen {
        name: "notice",
        store: || json!({ saves::TABLE: "{" }),
        steps: |page| page.expect_alert("damaged"),
    },
    Screen {
        name: "rename",
        store: || saves::record(25),
        steps: |page| {
            page.rename("sunflower", "ada");
            page.expect_alert("already has");
        },
    },
    Screen {
        name: "new-game",
        store: mid_round,
        steps: |page| {
            page.press("New game");
            page.fill("[name=sunflower]", "Cy");
            page.expect_text("dialog", "starts at zero");
        },
    },
    Screen {
        name: "new-game-computer",
        store: nothing,
        steps: |page| {
            page.press("New game");
            page.press("The computer");
            page.press("Clever");
            page.press("Ultimate");
            page.expect_text("dialog", "small board");
        },
    },
    Screen {
        name: "keys",
        store: nothing,
        steps: |page| {
            page.play("5");
            page.keys("?");
            page.expect_count(".keys", 1);
        },
    },
    Screen {
        name: "settings",
        store: nothing,
        steps: |page| {
            page.press("Settings");
            page.expect_count("dialog[open]", 1);
        },
    },
];
