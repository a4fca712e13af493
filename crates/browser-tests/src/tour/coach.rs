//! Review, the daily puzzle and the guided game.

use serde_json::json;

use super::TourScreen;
use crate::saves;

pub const SCREENS: &[TourScreen] = &[
    TourScreen {
        name: "review",
        store: || saves::rounds("classic", &["1 4 2 5 3", "1 2 5 9 7 4 3"]),
        steps: |page| {
            page.press("Review");
            page.press("Try again");
            page.play("3");
            page.expect_status("Not quite");
        },
    },
    TourScreen {
        name: "review-ultimate",
        store: || saves::rounds("ultimate", &["51 15 52 25 53 35 47 74 48 84 49 96 61 16 65 14 69"]),
        steps: |page| {
            page.press("Review");
            page.expect_count("[data-accuracy]", 2);
            page.expect_count(".slip", 1);
        },
    },
    TourScreen {
        name: "review-side-line",
        store: || saves::rounds("classic", &["1 2 5 9 7 4 3"]),
        steps: |page| {
            page.press("Review");
            page.expect_count("[data-accuracy]", 2);
            page.play("3 5");
            page.expect_count(".best-move", 3);
        },
    },
    TourScreen {
        name: "review-broken-link",
        store: || json!({}),
        steps: |page| {
            page.js("location.hash = 'round=chess'");
            page.expect_alert("no known rules");
        },
    },
    TourScreen { name: "puzzle", store: || json!({}), steps: |page| page.open_puzzle("2027-01-08T12:00") },
    TourScreen {
        name: "puzzle-solved",
        store: || json!({}),
        steps: |page| {
            page.open_puzzle("2027-01-04T12:00");
            page.solve_puzzle();
        },
    },
    TourScreen {
        name: "puzzle-practice",
        store: || json!({}),
        steps: |page| {
            page.open_puzzle("2027-01-04T12:00");
            page.press("More puzzles");
            page.press("Ultimate");
            page.expect_text("[data-bar]", "Teach me");
        },
    },
    TourScreen {
        name: "lesson",
        store: || saves::table("ultimate", &[]),
        steps: |page| {
            page.press("Teach me");
            page.expect_count(".grid.cited", 1);
        },
    },
];
