//! The record, backups and the cup.

use serde_json::Value;

use super::Screen;
use crate::{Page, project, saves};

fn family() -> Value {
    saves::classroom(5, 9)
}

/// Six entrants, of whom Ada and Chloé are in the first semi-final.
fn semi_final() -> Value {
    saves::cup(6, &[("sunflower", Some(1)), ("bee", None)], [0, 2])
}

/// Opens a dialog whose `Print` does nothing, as the print preview is the browser's.
fn open(page: &Page, dialog: &str) {
    page.js("window.print = () => {}, 0");
    page.press(dialog);
}

fn open_page(page: &Page, name: &str) {
    open(page, "Record");
    page.click(&format!("[data-person={name}] button"));
    page.expect_text(".person", name);
}

fn open_bracket(page: &Page) {
    open(page, "Bracket");
    page.expect_count(".bracket [aria-current]", 1);
}

pub const SCREENS: &[Screen] = &[
    Screen {
        name: "record",
        store: family,
        steps: |page| {
            open(page, "Record");
            page.expect_count("[data-person]", 6);
        },
    },
    Screen {
        name: "record-clearing",
        store: || saves::record(1),
        steps: |page| {
            open(page, "Record");
            page.press("Clear record");
            page.expect_alert("Clear every result");
        },
    },
    Screen {
        name: "record-removed",
        store: || saves::record(2),
        steps: |page| {
            page.win_round_for_bee();
            page.press("End game");
            open(page, "Record");
            page.press("Clear record");
            page.press("Clear");
            page.expect_count("[data-removed]", 2);
        },
    },
    Screen {
        name: "games",
        store: || saves::games(3),
        steps: |page| {
            page.press("Games");
            page.expect_count("[data-game]", 3);
        },
    },
    Screen { name: "games-waiting", store: || saves::games(2), steps: |page| page.expect_rounds([1, 0]) },
    Screen {
        name: "person",
        store: family,
        steps: |page| {
            open_page(page, "Ben");
            page.click(".results [title^=Remove]");
            page.expect_count(".results .removed", 1);
            page.press("Join with…");
            page.expect_count(".amending", 1);
        },
    },
    Screen {
        name: "restore",
        store: family,
        steps: |page| {
            page.press("Settings");
            page.upload(std::fs::read(project("tests/samples/v2/backup.json")).unwrap());
            page.expect_text(".preview", "Ben is the same person");
        },
    },
    Screen {
        name: "cup-names",
        store: family,
        steps: |page| {
            page.press("New game");
            page.press("Knockout cup");
            page.fill("[name=entrants]", "Ada, Eli\nZoë");
            page.expect_count(".ticks :checked", 2);
        },
    },
    Screen {
        name: "cup-match",
        store: semi_final,
        steps: |page| {
            page.play("9");
            page.expect_text(".cup-strip", "Next: Dmitri plays Eli");
        },
    },
    Screen {
        name: "cup-walkover",
        store: semi_final,
        steps: |page| {
            page.press("Walkover");
            page.expect_text("dialog", "Chloé has left");
        },
    },
    Screen { name: "cup-bracket", store: semi_final, steps: open_bracket },
    Screen {
        name: "cup-bracket-full",
        store: || saves::cup(16, &[("bee", Some(2)); 9], [4, 6]),
        steps: open_bracket,
    },
    Screen {
        name: "cup-won",
        store: || saves::cup(3, &[("sunflower", Some(0))], [0, 2]),
        steps: |page| {
            page.play("9");
            page.expect_text(".triumph", "Ada");
        },
    },
];
