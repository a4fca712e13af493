//! Playing a friend by link.

use connection::{Outage, Report};
use model::{
    id::Id,
    remote::{Input, Link, Motion, PeerInfo, Reaction, RemoteGame, seats},
};
use rules::{Rules, Seat};
use serde_json::json;

use super::TourScreen;
use crate::{Page, friends::StandIn};

fn under_way(page: &Page) -> StandIn<'_> {
    let mut bo = StandIn::invited_by(page);
    bo.take(Input::Online);
    page.expect_link("live");
    page.play("5");
    page.expect_board("....b....");
    bo.play(1);
    page.expect_board("s...b....");
    bo
}

fn invited() -> RemoteGame {
    let profile = PeerInfo { person: Id(1), name: "Grandma Josephine".into() };
    let mut game = seats::invite(Rules::Vanishing, 3, Seat::Bee, profile, [1; 32]);
    game.play(5.try_into().unwrap()).unwrap();
    game
}

fn open(page: &Page, game: &RemoteGame) {
    page.js(&format!("location.hash = '{}'", Link::carrying("", game).unwrap()));
}

pub const SCREENS: &[TourScreen] = &[
    TourScreen {
        name: "friend-invitation",
        store: || json!({}),
        steps: |page| {
            page.invite("Classic");
            page.expect_count(".qr path", 1);
        },
    },
    TourScreen {
        name: "friend-joining",
        store: || json!({}),
        steps: |page| {
            open(page, &invited());
            page.expect_text("dialog", "Grandma Josephine");
        },
    },
    TourScreen {
        name: "friend-move-link",
        store: || json!({}),
        steps: |page| {
            open(page, &invited());
            page.fill("input[name=guest]", "Sarah Williams");
            page.press("Join");
            page.expect_count("dialog", 0);
            page.play("1");
            page.expect_count("[data-send]", 1);
        },
    },
    TourScreen {
        name: "friend-pasting",
        store: || json!({}),
        steps: |page| {
            page.invite("Classic");
            page.press("Paste a link");
            page.expect_count("input[name=link]", 1);
        },
    },
    TourScreen {
        name: "friend-watching",
        store: || json!({}),
        steps: |page| {
            let host = invited();
            let mut guest = seats::watch(host.invitation().clone(), [2; 32]);
            Link::read(&Link::carrying("", &host).unwrap()).unwrap().open(&mut guest).unwrap();
            seats::sit(&mut guest, PeerInfo { person: Id(2), name: "Sarah Williams".into() }).unwrap();
            open(page, &guest);
            page.expect_status("Are you Grandma Josephine");
        },
    },
    TourScreen {
        name: "friend-asking",
        store: || json!({}),
        steps: |page| {
            let mut bo = under_way(page);
            bo.game.vote(Motion::TakeBack(Seat::Sunflower), true).unwrap();
            bo.take(Input::React(Reaction::Oops));
            page.expect_status("May Bo take back");
        },
    },
    TourScreen {
        name: "friend-offline",
        store: || json!({}),
        steps: |page| {
            under_way(page).report(&Report::Lost(Outage::Unreachable));
            page.expect_link("offline");
            page.play("9");
            page.expect_count("[data-send]", 1);
        },
    },
];
