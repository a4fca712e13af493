//! What a long record and many games cost, in Chromium. The cases take turns, and each figure is a median.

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

/// A move and its undoing, each saved and rendered: the mean of twenty.
const MOVE: &str = "await (async () => {
    const start = performance.now();
    for (let pair = 0; pair < 10; pair++) {
        for (const control of ['[data-square=\"3\"]', '.controls [data-repeats]']) {
            $(control).click();
            await scheduler.yield();
        }
    }
    return (performance.now() - start) / 20;
})()";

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
        let [baseline, now] = medians(&[visit(store, true), visit(store, false)], |page| {
            page.reload();
            page.js("started")
        });
        println!(
            "start-up with {name} results: {now:.0} ms, {baseline:.0} ms baseline, {:.2} times",
            now / baseline
        );
    }

    let pages = [visit(&saves::games(1), false), visit(&saves::games(100), false)];
    let [one, many] = medians(&pages, |page| {
        page.reload();
        page.js("started")
    });
    println!("start-up: {many:.1} ms with 100 games, {one:.1} ms with one, {:.2} times", many / one);
    let [one, many] = medians(&pages, |page| page.js(MOVE));
    println!("a move: {many:.2} ms with 100 games, {one:.2} ms with one, {:.2} times", many / one);
}

fn visit(store: &Value, baseline: bool) -> Page {
    let page = Page::in_whole_chromium();
    page.server.with(|site| {
        site.script = String::new();
        if baseline {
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
