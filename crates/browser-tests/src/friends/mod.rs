//! Remote play: brokers on loopback, and browsers that reach them.

mod broker;
mod proxy;
mod stand_in;

use std::{ops::Deref, time::Duration};

pub use broker::TestBroker;
pub use proxy::Proxy;
pub use stand_in::StandIn;

use crate::{BEE_WINS, BrowserKind, PHASE, Page, Server};

/// A browser with a way of its own to the broker.
pub struct FriendDevice {
    page: Page,
    pub network: Proxy,
}

impl Deref for FriendDevice {
    type Target = Page;

    fn deref(&self) -> &Page {
        &self.page
    }
}

impl FriendDevice {
    pub fn on(broker: &TestBroker) -> Self {
        Self::new(BrowserKind::chosen(), Proxy::to(broker, Duration::ZERO))
    }

    pub fn new(browser: BrowserKind, network: Proxy) -> Self {
        let server = Server::start();
        server.with(|site| site.relay = Some(network.address()));
        Self { page: Page::blank_in(browser, server), network }
    }
}

/// Ann, who invites and has the bee, and Bo.
pub struct FriendPair {
    pub ann: FriendDevice,
    pub bo: FriendDevice,
    pub fragment: String,
}

impl FriendPair {
    #[track_caller]
    pub fn on(broker: &TestBroker) -> Self {
        Self::meet(FriendDevice::on(broker), FriendDevice::on(broker), "Classic")
    }

    #[track_caller]
    pub fn meet(ann: FriendDevice, bo: FriendDevice, rules: &str) -> Self {
        ann.visit("");
        let fragment = ann.invite(rules);
        bo.join(&fragment, "Bo");
        let friends = Self { ann, bo, fragment };
        friends.each(|page| page.expect_link("live"));
        friends
    }

    pub fn each(&self, step: impl Fn(&Page)) {
        step(&self.ann);
        step(&self.bo);
    }

    /// Has whoever is to move play each square, and waits for both to show it.
    #[track_caller]
    pub fn play(&self, squares: &str) {
        self.each(|page| page.expect(PHASE, "playing"));
        for square in squares.split_whitespace() {
            let mover = if self.is_anns_turn() { &self.ann } else { &self.bo };
            mover.play(square);
            self.each(|page| page.expect_count(&format!("[data-square='{square}'][data-mark]"), 1));
        }
    }

    #[track_caller]
    pub fn ann_wins_round(&self) {
        self.each(|page| page.expect(PHASE, "playing"));
        self.play(BEE_WINS[usize::from(!self.is_anns_turn())]);
    }

    #[track_caller]
    pub fn ann_wins_tournament(&self) {
        for presser in [&self.ann, &self.bo] {
            self.ann_wins_round();
            presser.press("Next round");
        }
        self.ann_wins_round();
        self.each(|page| page.expect(PHASE, "champion"));
    }

    fn is_anns_turn(&self) -> bool {
        self.ann.js("$('[data-phase]').dataset.turn") == "bee"
    }
}
