//! What the largest league costs.

use browser_tests::{Page, events::event};
use model::event::EventKind;

use crate::probe::{Build, median, number, prepare};

/// From a press to the frame that shows what it did.
fn time_press(page: &Page, selector: &str) -> f64 {
    page.expect(&format!("!!$('{selector}')"), true);
    let frame = "await new Promise((done) => requestAnimationFrame(() => setTimeout(done)))";
    number(
        page,
        &format!(
            "window.began = performance.now(), $('{selector}').click(), {frame}, performance.now() - began"
        ),
    )
}

pub fn pairing(page: &mut Page) {
    println!("A league of 256");
    for rounds in [1, 8] {
        let store = event(EventKind::League, 256, 128 * rounds - 1);
        let times = [(); 3].map(|()| {
            prepare(page, Build::Current);
            page.visit_with_store(&store, "");
            let times = [".waiting [data-winner]", ".event-actions .primary"]
                .map(|selector| time_press(page, selector));
            page.expect_count(".waiting", 128);
            times
        });
        let [result, pairing] = [0, 1].map(|at| median(times.map(|each| each[at])));
        println!(
            "  after round {rounds}: Next pairings {pairing:.0} ms, {:.1} times entering a result",
            pairing / result
        );
    }
}
