//! What the largest league and the largest lists cost.

use browser_tests::{Page, events::event};
use model::event::EventKind;

use crate::probe::{Build, median, number, prepare};

const FRAME: &str = "await new Promise((done) => requestAnimationFrame(() => setTimeout(done)))";

/// From a press to the frame that shows what it did.
fn time_press(page: &Page, selector: &str) -> f64 {
    page.expect(&format!("!!$('{selector}')"), true);
    number(
        page,
        &format!(
            "window.began = performance.now(), $('{selector}').click(), {FRAME}, performance.now() - began"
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

/// From a text arriving in the field to the frame that shows how it was read.
pub fn lists(page: &mut Page) {
    let texts = [
        ("a class of 28", "Array.from({ length: 28 }, (_, row) => `Child ${row}`).join('\\n')"),
        (
            "256 rows of 16 columns",
            "Array.from({ length: 256 }, (_, row) => `Child ${row}` + '\\tsome words'.repeat(15)).join('\\n')",
        ),
        ("1,000 rows of 49 columns", "('a,'.repeat(49) + '\\n').repeat(1000)"),
        ("50,000 rows", "'a\\n'.repeat(50000)"),
        ("50,000 names in a row", "'a,'.repeat(50000)"),
        ("49,000 accents in a word", "'a' + '\\u0301'.repeat(49000)"),
        ("49 words of 999 accents", "('a' + '\\u0301'.repeat(999) + '\\n').repeat(49)"),
    ];
    // The text is pasted as the browser does it: the page may refuse it, and otherwise it is inserted.
    let paste = "(data.setData('text/plain', text), field.dispatchEvent(new ClipboardEvent('paste', { clipboardData: data, bubbles: true, cancelable: true }))) \
        && Object.assign(field, { value: text }).dispatchEvent(new Event('input', { bubbles: true }))";
    println!("Pasting a list");
    let mut usual = None;
    for (name, text) in texts {
        let time = median([(); 3].map(|()| {
            prepare(page, Build::Current);
            page.visit("");
            page.press("New game");
            page.press("A cup or league");
            page.expect_count("[name=entrants]", 1);
            page.js(&format!("Object.assign(window, {{ text: {text}, field: $('[name=entrants]'), data: new DataTransfer() }}), 0"));
            number(page, &format!("window.began = performance.now(), {paste}, {FRAME}, performance.now() - began"))
        }));
        println!("  {name}: {time:.0} ms, {:.1} times a class", time / *usual.get_or_insert(time));
    }
}
