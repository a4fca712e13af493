//! What a long record costs, in Chromium: opening the standings against a short record's, and
//! start-up against the first release's. The cases take turns, and each figure is a median.

use browser_tests::{Page, baseline_site, saves, scripts};
use serde_json::{Value, json};

const TURNS: usize = 21;

const NOTE_START: &str = "
    new MutationObserver((_, self) => document.querySelector('[data-phase]') && (window.started = performance.now(), self.disconnect()))
        .observe(document, { childList: true, subtree: true });";

/// From a press of `Record` to the end of the first frame that shows the standings.
const OPEN: &str = "await new Promise((done) => requestAnimationFrame(() => {
    const start = performance.now();
    const look = () => $('[data-person]') ? setTimeout(() => done(performance.now() - start)) : requestAnimationFrame(look);
    $$('button').find((button) => button.textContent == 'Record').click();
    Promise.resolve().then(() => 0).then(() => 0).then(look);
}))";

fn main() {
    let (short, long) = (saves::classroom(10, 10), saves::classroom(200, 10_000));
    let pages = [visit(&short, false), visit(&long, false)];
    pages.iter().for_each(Page::await_lazy_part);
    let [ten, many] = medians(&pages, |page| {
        let time = page.js(OPEN);
        page.expect_text(".results", "beat");
        page.press("Close");
        time
    });
    println!("standings: {many:.1} ms with 10,000 results, {ten:.1} ms with ten, {:.2} times", many / ten);

    for (name, store) in [("ten", &short), ("10,000", &long)] {
        let [released, now] = medians(&[visit(store, true), visit(store, false)], |page| {
            page.reload();
            page.js("started")
        });
        println!(
            "start-up with {name} results: {now:.0} ms, {released:.0} ms released, {:.2} times",
            now / released
        );
    }
}

fn visit(store: &Value, released: bool) -> Page {
    let page = Page::blank();
    page.server.with(|site| {
        site.script = String::new();
        if released {
            site.folder = baseline_site();
        }
    });
    let source = [NOTE_START, scripts::HOLD_TIMERS].concat();
    page.devtools("Page.addScriptToEvaluateOnNewDocument", json!({ "source": source }));
    page.visit_with_store(store, "");
    page
}

fn medians(pages: &[Page; 2], time: impl Fn(&Page) -> Value) -> [f64; 2] {
    let turns = [(); TURNS].map(|()| pages.each_ref().map(|page| time(page).as_f64().unwrap()));
    [0, 1].map(|case| {
        let mut times = turns.map(|turn| turn[case]);
        times.sort_by(f64::total_cmp);
        times[TURNS / 2]
    })
}
