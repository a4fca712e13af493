//! Arriving: for the first time on a slow link, and again with no link to speak of.

use browser_tests::Page;
use serde_json::json;

use crate::probe::{compare, number, pause};

const PAINTS: &str = "performance.getEntriesByName('first-contentful-paint')";

/// 1.6 Mbit/s and 150 ms.
fn slow_the_link(page: &Page) {
    let link = json!({ "offline": false, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750 });
    page.devtools("Network.enable", json!({}));
    page.devtools("Network.emulateNetworkConditions", link);
}

pub fn first_visit(page: &mut Page) {
    println!("First visit, at 1.6 Mbit/s and 150 ms");
    compare(page, 9, ["bytes, gzipped", "board painted, ms", "game running, ms"], |page| {
        slow_the_link(page);
        page.go("");
        pause(page, 1500);
        page.await_game();
        page.expect(&format!("{PAINTS}.length"), 1);
        let bytes: usize = page.server.with(|site| site.served.iter().map(|(_, bytes)| bytes).sum());
        [
            bytes as f64,
            number(page, &format!("Math.max(parsed, {PAINTS}[0].startTime)")),
            number(page, "started"),
        ]
    });
}

pub fn early_tap(page: &mut Page) {
    println!("A tap half a second before the wasm arrives");
    compare(page, 5, ["tap to its mark, ms", "frames without the mark"], |page| {
        page.server.with(|site| site.held = Some("game_bg"));
        page.enter_frame((390, 780), "");
        pause(page, 500);
        page.click_at_once(".square:nth-child(5)");
        pause(page, 500);
        page.server.with(|site| site.held = None);
        page.expect_board("....b....");
        page.expect("clicks.length", 1);
        [number(page, "clicks[0].time"), number(page, "clicks[0].missed")]
    });
}

pub fn return_visit(page: &mut Page) {
    println!("Return visit");
    compare(page, 5, ["game running offline, ms", "game running on a stalled network, ms"], |page| {
        page.visit("");
        page.play("5");
        page.expect("navigator.serviceWorker.controller?.state", "activated");
        let come_back = |offline, held| {
            page.go("blank.html");
            page.server.with(|site| {
                site.offline = offline;
                site.held = held;
            });
            page.go("");
            pause(page, 500);
            page.expect_board("....b....");
            page.server.with(|site| {
                site.offline = false;
                site.held = None;
            });
            number(page, "started")
        };
        // The first return also fills the browser's cache of compiled code.
        come_back(false, None);
        [come_back(true, None), come_back(false, Some(""))]
    });
}
