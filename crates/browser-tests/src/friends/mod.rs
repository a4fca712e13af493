//! Remote play: brokers on loopback, and browsers that reach them.

mod broker;
mod network;
mod stand_in;

use std::{ops::Deref, time::Duration};

pub use broker::Broker;
pub use network::Network;
pub use stand_in::StandIn;

use crate::{BEE_WINS, Browser, PHASE, Page, Server};

/// A browser with a way of its own to the broker.
pub struct Device {
    page: Page,
    pub network: Network,
}

impl Deref for Device {
    type Target = Page;

    fn deref(&self) -> &Page {
        &self.page
    }
}

impl Device {
    pub fn on(broker: &Broker) -> Self {
        Self::new(Browser::chosen(), Network::to(broker, Duration::ZERO))
    }

    pub fn new(browser: Browser, network: Network) -> Self {
        let server = Server::start();
        server.with(|site| site.relay = Some(network.address()));
        Self { page: Page::blank_in(browser, server), network }
    }
}

impl Page {
    /// Starts a match as Ann, from `New game`, and returns the link's fragment.
    #[track_caller]
    pub fn invite(&self, rules: &str) -> String {
        self.press("New game");
        self.press("A friend");
        self.press(rules);
        self.fill("input[name=bee]", "Ann");
        self.press("Start");
        self.invitation()
    }

    /// The link's fragment. Each device has a server of its own, to open it on.
    #[track_caller]
    pub fn invitation(&self) -> String {
        self.expect_count("[data-invite]", 1);
        self.js("new URL($('[data-invite]').dataset.invite).hash").as_str().unwrap().into()
    }

    /// The fragment of the link that carries the game as it stands.
    #[track_caller]
    pub fn move_link(&self) -> String {
        self.expect_count("[data-move-link]", 1);
        self.js("new URL($('[data-move-link]').dataset.moveLink).hash").as_str().unwrap().into()
    }

    /// As a link is opened from a chat, in a page of its own.
    #[track_caller]
    pub fn open_move_link(&self, fragment: &str) {
        self.go("blank.html");
        self.visit(fragment);
        self.expect("location.hash", "");
    }

    #[track_caller]
    pub fn join(&self, fragment: &str, name: &str) {
        self.visit(fragment);
        self.fill("input[name=guest]", name);
        self.press("Join");
    }

    #[track_caller]
    pub fn expect_link(&self, state: &str) {
        self.expect("$('[data-phase]').dataset.link", state);
    }
}

/// Ann, who invites and has the bee, and Bo.
pub struct Pair {
    pub ann: Device,
    pub bo: Device,
    pub fragment: String,
}

impl Pair {
    #[track_caller]
    pub fn on(broker: &Broker) -> Self {
        Self::meet(Device::on(broker), Device::on(broker), "Classic")
    }

    #[track_caller]
    pub fn meet(ann: Device, bo: Device, rules: &str) -> Self {
        ann.visit("");
        let fragment = ann.invite(rules);
        bo.join(&fragment, "Bo");
        let pair = Self { ann, bo, fragment };
        pair.each(|page| page.expect_link("live"));
        pair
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
