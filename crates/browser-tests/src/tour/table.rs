//! A tournament, and the dialogs that set one up.

use serde_json::{Value, json};

use super::{REAL_NAMES, TourScreen};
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

pub const SCREENS: &[TourScreen] = &[
    TourScreen { name: "first-visit", store: nothing, steps: |page| page.expect_turn("bee") },
    TourScreen {
        name: "refused",
        store: mid_round,
        steps: |page| {
            page.play("1");
            page.expect_status("taken");
        },
    },
    TourScreen {
        name: "hint",
        store: || saves::table("classic", &[1, 2, 5, 9]),
        steps: |page| {
            page.press("Hint");
            page.expect_count(".advised", 1);
        },
    },
    TourScreen {
        name: "helper",
        store: || saves::with_helper(mid_round()),
        steps: |page| {
            page.play("4");
            page.expect_count(".threat", 1);
        },
    },
    TourScreen {
        name: "resigning",
        store: || with_real_names(saves::table("classic", &[5, 2])),
        steps: |page| {
            page.press("Resign");
            page.expect_status("do you give up");
        },
    },
    TourScreen {
        name: "resigned",
        store: mid_round,
        steps: |page| {
            page.resign();
            page.expect(PHASE, "round-over");
        },
    },
    TourScreen {
        name: "round-won",
        store: || with_real_names(saves::table("classic", &[1, 3, 2, 5, 4, 7])),
        steps: |page| page.expect(PHASE, "round-over"),
    },
    TourScreen {
        name: "champion",
        store: || with_real_names(saves::rounds("classic", &["1 4 2 5 3", "4 1 5 2 9 3", "5 2 1 3"])),
        steps: |page| {
            page.play("9");
            page.expect_count(".crowning", 1);
        },
    },
    TourScreen {
        name: "closer-level",
        store: || saves::against("medium", saves::rounds("classic", &["4 1 5 2 9 3", "1 4 2 5 3", ""])),
        steps: |page| {
            page.resign();
            page.expect_text("[data-bar]", "Try Easy");
        },
    },
    TourScreen {
        name: "clock",
        store: mid_round,
        steps: |page| {
            page.press("New game");
            page.click("dialog summary");
            page.press("5 min");
            page.press("Start");
            page.expect_count("[data-clock]", 2);
            page.expect_status("is kept in Games");
        },
    },
    TourScreen {
        name: "tiebreak",
        store: || saves::rounds("classic", &[DRAW, DRAW, ""]),
        steps: |page| page.expect_status("Break the tie"),
    },
    TourScreen {
        name: "vanishing",
        store: || saves::table("vanishing", &[1, 5, 8, 3, 7, 9]),
        steps: |page| page.expect_count(".wilting", 1),
    },
    TourScreen {
        name: "ultimate",
        store: || saves::table("ultimate", &saves::ultimate_round()[..36]),
        steps: |page| page.expect_count(".last", 1),
    },
    TourScreen {
        name: "ultimate-won",
        store: || saves::table("ultimate", &saves::ultimate_round()),
        steps: |page| page.expect(PHASE, "round-over"),
    },
    TourScreen {
        name: "long-names",
        store: nothing,
        steps: |page| {
            page.rename("bee", &"W".repeat(32));
            page.rename("sunflower", "عباد الشمس الصغيرة");
            page.play("1 4 2 5 3");
            page.expect(PHASE, "round-over");
        },
    },
    TourScreen {
        name: "notice",
        store: || json!({ saves::TABLE: "{" }),
        steps: |page| page.expect_alert("damaged"),
    },
    TourScreen {
        name: "rename",
        store: || saves::record(25),
        steps: |page| {
            page.rename("sunflower", "ada");
            page.expect_alert("already has");
        },
    },
    TourScreen {
        name: "new-game",
        store: mid_round,
        steps: |page| {
            page.press("New game");
            page.fill("[name=sunflower]", "Cy");
            page.expect_text("dialog", "starts at zero");
        },
    },
    TourScreen {
        name: "new-game-computer",
        store: nothing,
        steps: |page| {
            page.press("New game");
            page.press("The computer");
            page.press("Clever");
            page.press("Ultimate");
            page.click("dialog summary");
            page.expect_text("dialog", "small board");
        },
    },
    TourScreen {
        name: "keys",
        store: nothing,
        steps: |page| {
            page.play("5");
            page.keys("?");
            page.expect_count(".keys", 1);
        },
    },
    TourScreen {
        name: "settings",
        store: nothing,
        steps: |page| {
            page.press("Settings");
            page.expect_count("dialog[open]", 1);
        },
    },
];
