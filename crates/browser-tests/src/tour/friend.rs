//! Playing a friend by link.

use bee_and_sunflower::{
    remote::{Input, Motion, Reaction},
    rules::Seat,
};
use connection::Report;
use serde_json::json;

use super::Screen;
use crate::{Page, friends::StandIn, saves};

fn under_way(page: &Page) -> StandIn<'_> {
    let mut bo = StandIn::invited_by(page);
    bo.take(Input::Online);
    page.expect_link("live");
    page.play("5");
    bo.play(1);
    page.expect_board("s...b....");
    bo
}

pub const SCREENS: &[Screen] = &[
    Screen {
        name: "friend-invitation",
        store: || json!({}),
        steps: |page| {
            StandIn::invited_by(page);
            page.expect_count(".qr path", 1);
        },
    },
    Screen {
        name: "friend-joining",
        store: || saves::table("classic", &[5]),
        steps: |page| {
            page.tap_the_line();
            page.js(&format!("location.hash = 'friend=vanishing-bee-{}'", "5".repeat(32)));
            page.expect_text("dialog", "Joining ends");
        },
    },
    Screen {
        name: "friend-asking",
        store: || json!({}),
        steps: |page| {
            let mut bo = under_way(page);
            bo.take(Input::Support(Motion::TakeBack(Seat::Sunflower)));
            bo.take(Input::React(Reaction::Oops));
            page.expect_status("May Bo take back");
        },
    },
    Screen {
        name: "friend-offline",
        store: || json!({}),
        steps: |page| {
            under_way(page);
            page.report(&Report::Offline);
            page.expect_link("offline");
        },
    },
];
