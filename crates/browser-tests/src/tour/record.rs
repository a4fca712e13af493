//! The record and backups.

use model::event::EventKind;
use serde_json::Value;

use super::TourScreen;
use crate::{Page, events::event, project, saves, scripts};

fn family() -> Value {
    saves::classroom(5, 9)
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

pub const SCREENS: &[TourScreen] = &[
    TourScreen {
        name: "record",
        store: family,
        steps: |page| {
            open(page, "Record");
            page.expect_count("[data-person]", 6);
        },
    },
    TourScreen {
        name: "record-clearing",
        store: || saves::record(1),
        steps: |page| {
            open(page, "Record");
            page.press("Clear record");
            page.expect_alert("Clear every result");
        },
    },
    TourScreen {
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
    TourScreen {
        name: "record-events",
        store: || event(EventKind::Cup, 3, 2),
        steps: |page| {
            page.expect_count(".event", 1);
            open(page, "Record");
            page.click(".results [title^='Someone else']");
            page.expect_count("[data-event], .amending", 2);
        },
    },
    TourScreen {
        name: "games",
        store: || saves::games(3),
        steps: |page| {
            page.press("Games");
            page.expect_count("[data-game]", 3);
        },
    },
    TourScreen { name: "games-waiting", store: || saves::games(2), steps: |page| page.expect_rounds([1, 0]) },
    TourScreen {
        name: "person-rating",
        store: || saves::classroom(4, 120),
        steps: |page| {
            open_page(page, "Ada");
            page.expect_count("[data-rating]", 1);
        },
    },
    TourScreen {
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
    TourScreen {
        name: "restore",
        store: family,
        steps: |page| {
            page.press("Settings");
            page.upload(std::fs::read(project("tests/samples/v2/backup.json")).unwrap());
            page.expect_text(".preview", "Ben is the same person");
        },
    },
    TourScreen {
        name: "restore-undoing",
        store: family,
        steps: |page| {
            page.press("Settings");
            page.upload(std::fs::read(project("tests/samples/v1/backup.json")).unwrap());
            page.press("Restore");
            page.press("Undo restore");
            page.expect_alert("Undo it?");
        },
    },
    TourScreen {
        name: "store-full",
        store: || saves::rounds("classic", &["1 4 2 5 3", "4 1 5 2 9 3"]),
        steps: |page| {
            page.press("Next round");
            page.win_round_for_bee();
            page.press("New tournament");
            page.js(scripts::FILL_STORE);
            page.play("5");
            page.press("Make room");
            page.expect_text(".make-room", "give up the moves");
        },
    },
    TourScreen {
        name: "name-meanings",
        store: || saves::record(3),
        steps: |page| {
            page.press("New game");
            page.fill("[name=sunflower]", "Grandma Josephine");
            page.expect_count(".name-meanings", 1);
        },
    },
];
