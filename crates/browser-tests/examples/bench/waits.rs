//! What a first visitor waits for on a slow link, pressing as soon as the game runs.

use browser_tests::Page;
use engine::coach::round_link;
use rules::{Round, Rules, Seat};
use serde_json::json;

use crate::probe::{compare, number};

const INVITATION: &str = "#friend=classic-bee-000102030405060708090a0b0c0d0e0f";

fn button(label: &str) -> String {
    format!("[...document.querySelectorAll('button')].find((each) => each.textContent.trim() === '{label}')")
}

fn element(selector: &str) -> String {
    format!("document.querySelector('{selector}')")
}

/// Forty moves at random.
fn shared_round() -> String {
    let (mut round, mut rng) = (Round::new(Rules::Ultimate, Seat::Bee), fastrand::Rng::with_seed(1));
    for _ in 0..40 {
        round.play(rng.choice(Vec::from_iter(round.legal())).unwrap()).unwrap();
    }
    round_link(&round).unwrap()
}

pub fn first_visit(page: &mut Page) {
    println!("From the start of a first visit, on one link of 1.6 Mbit/s and 150 ms");
    let (nothing, dialog) = (String::from("null"), element("dialog[open]"));
    let waits = [
        ("the game runs, ms", "", nothing.clone(), element("[data-phase]")),
        ("New game is open, ms", "", button("New game"), dialog.clone()),
        (
            "the first reply in Classic, ms",
            "?opponent=medium",
            element(".square"),
            element("[data-mark=sunflower]"),
        ),
        ("an invitation shows Join, ms", INVITATION, nothing.clone(), button("Join")),
        ("a shared round shows a mistake, ms", &shared_round(), nothing, element("[data-mistake]")),
        ("Record is open, ms", "", button("Record"), dialog.clone()),
        ("Settings is open, ms", "", button("Settings"), dialog),
        ("the puzzle is set, ms", "", button("Puzzle"), element(".coach-screen [data-mark]")),
    ];
    for (label, link, pressed, awaited) in waits {
        let source = format!(
            "holdFrom = Infinity, window.waited = new Promise((done) => new MutationObserver(() => {{
                if (!document.querySelector('[data-phase]')) return;
                window.pressed ??= setTimeout(() => {pressed}?.click());
                if ({awaited}) done(performance.now());
            }}).observe(document, {{ childList: true, subtree: true, attributes: true }}))"
        );
        compare(page, 3, [label], |page| {
            page.server.with(|site| (site.allows_caching, site.is_slow) = (true, true));
            page.devtools("Page.addScriptToEvaluateOnNewDocument", json!({ "source": source }));
            page.go(link);
            let waited = number(page, "await waited");
            // Or its offline copy would go on, and take the processor from the next visit.
            page.server.with(|site| site.offline = true);
            page.go("blank.html");
            [waited]
        });
    }
}
