//! Review, the daily puzzle and the guided game.

use serde_json::json;

use super::Screen;
use crate::{Page, saves};

/// The guided game's moves, each with the reply to it.
const LESSON: [(u8, u8); 8] =
    [(51, 15), (52, 25), (53, 35), (47, 74), (48, 84), (49, 96), (61, 16), (65, 14)];

impl Page {
    /// Makes the page's clock stand at a time, such as `2027-01-04T12:00`.
    pub fn set_date(&self, time: &str) {
        self.js(&crate::scripts::standing_clock(time));
    }

    #[track_caller]
    pub fn open_puzzle(&self, time: &str) {
        self.set_date(time);
        self.press("Puzzle");
        self.expect_text("h1", "Win in");
    }

    /// Follows the hints until the puzzle is solved.
    #[track_caller]
    pub fn solve_puzzle(&self) {
        while self.js("$('h1').textContent.includes('Solved')") == false {
            self.press("Hint");
            self.click(".advised");
            self.expect("!!$('.festive, [data-square]:not([aria-disabled])')", true);
        }
    }

    /// Plays the guided game's first moves.
    #[track_caller]
    pub fn follow_lesson(&self, steps: usize) {
        for (square, reply) in &LESSON[..steps] {
            self.play(&square.to_string());
            self.expect_count(&format!("[data-square='{reply}'][data-mark]"), 1);
        }
    }
}

pub const SCREENS: &[Screen] = &[
    Screen {
        name: "review",
        store: || saves::rounds("classic", &["1 4 2 5 3", "1 2 5 9 7 4 3"]),
        steps: |page| {
            page.press("Review");
            page.press("Try again");
            page.play("3");
            page.expect_status("Not quite");
        },
    },
    Screen {
        name: "review-ultimate",
        store: || saves::rounds("ultimate", &["51 15 52 25 53 35 47 74 48 84 49 96 61 16 65 14 69"]),
        steps: |page| {
            page.press("Review");
            page.expect_count(".slip", 1);
        },
    },
    Screen {
        name: "review-side-line",
        store: || saves::rounds("classic", &["1 2 5 9 7 4 3"]),
        steps: |page| {
            page.press("Review");
            page.expect_count("[data-accuracy]", 2);
            page.play("3 5");
            page.expect_count(".best-move", 3);
        },
    },
    Screen {
        name: "review-broken-link",
        store: || json!({}),
        steps: |page| {
            page.js("location.hash = 'round=chess'");
            page.expect_alert("no known rules");
        },
    },
    Screen { name: "puzzle", store: || json!({}), steps: |page| page.open_puzzle("2027-01-08T12:00") },
    Screen {
        name: "puzzle-solved",
        store: || json!({}),
        steps: |page| {
            page.open_puzzle("2027-01-04T12:00");
            page.solve_puzzle();
        },
    },
    Screen {
        name: "lesson",
        store: || saves::table("ultimate", &[]),
        steps: |page| {
            page.press("Teach me");
            page.expect_count(".grid.cited", 1);
        },
    },
];
