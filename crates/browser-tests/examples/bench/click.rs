//! From a click on a square to the frame that shows its mark.

use browser_tests::Page;
use rules::Rules;
use serde_json::json;

use crate::probe::{compare, median, number, pause};

/// Plays moves as a quick player would, and takes them back. Returns the median time to the frame, and
/// the frames missed in all.
pub fn time_clicks(page: &Page) -> [f64; 2] {
    for _ in 0..3 {
        for _ in 0..4 {
            pause(page, 400);
            page.click_at_once("[data-square]:not([aria-disabled])");
        }
        (0..4).for_each(|_| page.press("Undo"));
    }
    page.expect("clicks.length", 12);
    let times: Vec<f64> = serde_json::from_value(page.js("clicks.map(({ time }) => time)")).unwrap();
    let missed = number(page, "clicks.splice(0).reduce((sum, { missed }) => sum + missed, 0)");
    [median(times), missed]
}

/// The least that a click can cost in this page: the game never hears of it, and a token is copied in.
fn time_bare_clicks(page: &Page) -> f64 {
    page.js("addEventListener('click', (click) => {
        click.stopImmediatePropagation();
        click.target.append(document.querySelector('.token').cloneNode(true));
    }, true), 0");
    for _ in 0..9 {
        pause(page, 400);
        page.click_at_once("[data-square]:not(:has(.token))");
    }
    page.expect("clicks.length", 9);
    median(serde_json::from_value::<Vec<f64>>(page.js("clicks.map(({ time }) => time)")).unwrap())
}

pub fn paint(page: &mut Page) {
    let labels = [
        "click to frame, CPU slowed four times, ms",
        "the same, with a mark drawn and nothing else",
        "frames without the mark",
        "longest task over 50 ms at full speed, or 0",
    ];
    for rules in Rules::ALL {
        println!("A move in {rules:?}");
        compare(page, 3, labels, |page| {
            page.visit(&format!("?rules={}", rules.word()));
            // By now the offline copy and the lazy code would have come.
            page.elapse(2000);
            pause(page, 900);
            page.js("longest = 0");
            time_clicks(page);
            let longest = number(page, "longest");
            page.devtools("Emulation.setCPUThrottlingRate", json!({ "rate": 4 }));
            let [time, missed] = time_clicks(page);
            [time, time_bare_clicks(page), missed, longest]
        });
    }
}
