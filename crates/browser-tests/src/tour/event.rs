//! The cup and the league.

use model::event::EventKind::{Cup, League};

use super::TourScreen;
use crate::{Page, events::event, saves};

/// `Print` does nothing afterwards, as the print preview is the browser's.
fn await_overview(page: &Page) {
    page.js("window.print = () => {}, 0");
    page.expect_count(".event", 1);
}

fn open_bracket(page: &Page) {
    await_overview(page);
    page.press("Bracket");
    page.expect_count("dialog .bracket", 1);
}

fn open_tablets(page: &Page) {
    await_overview(page);
    page.press("Tablets");
    page.expect_count("[data-desks-link] svg", 1);
}

fn follow_tablets_link(page: &Page) {
    open_tablets(page);
    page.js("location.hash = new URL($('[data-desks-link]').dataset.desksLink).hash, 0");
    page.expect_count("[data-desk]", 3);
}

pub const SCREENS: &[TourScreen] = &[
    TourScreen {
        name: "league-names",
        store: || saves::classroom(5, 9),
        steps: |page| {
            page.press("New game");
            page.press("A cup or league");
            page.fill("[name=entrants]", "Class 7B\n1. Ruiz, Ana\n2. Tolu\n3. Zoë O’Neil\n4. Zoë O'Neil");
            page.expect_count("[data-entrant]", 4);
        },
    },
    TourScreen {
        name: "league-register-table",
        store: || event(League, 4, 1),
        steps: |page| {
            await_overview(page);
            page.press("New game");
            page.press("A cup or league");
            page.fill(
                "[name=entrants]",
                "Nr\tOppilas\tRyhmä\n1\tAna Ruiz\t7B\n2\tTolu Adeyemi\t7B\n3\tZoë O’Neil\t7B\n4\tSam\t7B",
            );
            page.expect_count("dialog .known-mark", 3);
            page.js("$('.list-table').scrollIntoView({ block: 'center' }), 0");
        },
    },
    TourScreen { name: "league-tablets", store: || event(League, 32, 3), steps: open_tablets },
    TourScreen { name: "tablet-desks", store: || event(League, 7, 4), steps: follow_tablets_link },
    TourScreen {
        name: "tablet-result",
        store: || event(League, 7, 4),
        steps: |page| {
            follow_tablets_link(page);
            page.click("[data-desk='2']");
            page.play("1 4 2 5 3");
            page.expect_count(".result-card", 1);
        },
    },
    TourScreen {
        name: "record-class",
        store: || event(League, 7, 8),
        steps: |page| {
            await_overview(page);
            page.press("Record");
            page.click(".class-choices label:last-child");
            page.expect_count(".class-table tbody tr", 7);
        },
    },
    TourScreen {
        name: "league",
        store: || event(League, 7, 4),
        steps: |page| {
            await_overview(page);
            page.press("Next pairings");
            page.expect_alert("No result yet");
        },
    },
    TourScreen { name: "league-class", store: || event(League, 32, 39), steps: await_overview },
    TourScreen {
        name: "league-people",
        store: || event(League, 4, 1),
        steps: |page| {
            page.press("Who is here");
            page.press("Paused");
            page.expect_count(".event-standings .away", 1);
        },
    },
    TourScreen {
        name: "league-someone-else",
        store: || event(League, 4, 1),
        steps: |page| {
            page.press("Who is here");
            page.press("Someone else");
            page.expect_count(".amending", 1);
        },
    },
    TourScreen {
        name: "league-won",
        store: || event(League, 5, 6),
        steps: |page| {
            await_overview(page);
            page.press("End league");
            page.expect_count(".triumph", 1);
        },
    },
    TourScreen {
        name: "cup-match",
        store: || event(Cup, 6, 0),
        steps: |page| {
            page.expect_text(".event-strip", "Next:");
            page.play("5");
        },
    },
    TourScreen { name: "cup-matches", store: || event(Cup, 6, 2), steps: await_overview },
    TourScreen { name: "cup-class", store: || event(Cup, 28, 5), steps: await_overview },
    TourScreen { name: "cup-bracket", store: || event(Cup, 6, 2), steps: open_bracket },
    TourScreen { name: "cup-bracket-full", store: || event(Cup, 24, 10), steps: open_bracket },
    TourScreen {
        name: "cup-won",
        store: || event(Cup, 3, 1),
        steps: |page| {
            page.press("Next match");
            page.win_round_for_bee();
            page.expect_count(".triumph", 1);
        },
    },
];
