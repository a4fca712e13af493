//! What a long record and many games cost, in Chromium. The cases take turns, and each figure is a median.

mod school;

use browser_tests::{Page, baseline_site, saves, scripts};
use school::Open;
use serde_json::{Value, json};

const TURNS: usize = 11;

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
            await scheduler.postTask(() => 0, { priority: 'background' });
        }
    }
    return (performance.now() - start) / 20;
})()";

/// A desk's result is corrected and corrected back, each saved and rendered: the mean of ten.
const ENTER: &str = "await (async () => {
    const start = performance.now();
    for (let turn = 1; turn <= 10; turn++) {
        $$('[data-pairing] [data-winner]')[turn % 2].click();
        await scheduler.postTask(() => 0, { priority: 'background' });
    }
    return (performance.now() - start) / 10;
})()";

fn main() {
    // Five years are as many as fit in the baseline's store.
    for years in [1, 5] {
        println!("{} results, {} people and {} leagues", years * 3000, years * 300, years * 40);
        school_years(years);
    }
    many_games();
}

fn school_years(years: u64) {
    let print = |label: &str, [baseline, now]: [f64; 2]| {
        println!("  {label:<24} baseline {baseline:>10.1}   now {now:>10.1}   {:.2}", now / baseline);
    };
    let visit_both = |open| {
        let old = school::in_format_3(years, open);
        let new = school::in_todays_format(&old);
        let pages = [visit(&old, true), visit(&new, false)];
        // The baseline has all its lazy code in one file.
        pages[0].elapse(2000);
        pages[0].expect_fetched("lazy.*wasm");
        pages[1].await_lazy_parts();
        (pages, [&old, &new].map(school::size))
    };

    let (pages, sizes) = visit_both(Open::Game);
    print("characters stored", sizes);
    print("a move, ms", medians(&pages, |page| page.js(MOVE)));
    print("opening Record, ms", medians(&pages, open_record));
    print("start-up, ms", medians(&pages, start_up));
    drop(pages);

    let (pages, _) = visit_both(Open::League);
    pages.iter().for_each(|page| page.expect_count("[data-pairing]", 15));
    print("entering a result, ms", medians(&pages, |page| page.js(ENTER)));
}

fn open_record(page: &Page) -> Value {
    let time = page.js(OPEN);
    page.expect("!!$('[data-result]')", true);
    page.press("Close");
    time
}

fn start_up(page: &Page) -> Value {
    page.reload();
    page.js("started")
}

fn many_games() {
    let pages = [visit(&saves::games(1), false), visit(&saves::games(100), false)];
    let [one, many] = medians(&pages, start_up);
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
