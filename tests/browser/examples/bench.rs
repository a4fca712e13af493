//! Measures the built site in Chromium. Arguments narrow the set: `load`,
//! `paint`, `scale` or `worker`. Each figure is a median.

use std::{
    env,
    sync::LazyLock,
    thread,
    time::{Duration, Instant},
};

use bee_and_sunflower::{
    Round, Rules, Seat,
    engine::{Answer, Engine},
};
use browser_tests::{Page, saves, scripts};
use serde_json::json;

/// Notes when the game starts, the longest task, and for each click the time to
/// its mark's frame and the frames that went by without it.
const PROBES: &str = "
    window.clicks = [], window.longest = 0;
    new PerformanceObserver((list) => list.getEntries().forEach((task) => longest = Math.max(longest, task.duration)))
        .observe({ type: 'longtask' });
    new MutationObserver((_, self) => document.querySelector('[data-phase]') && (window.started = performance.now(), self.disconnect()))
        .observe(document, { childList: true, subtree: true });
    addEventListener('click', ({ target, timeStamp }) => {
        let missed = 0;
        const look = () => target.dataset.mark
            ? setTimeout(() => clicks.push({ time: performance.now() - timeStamp, missed }))
            : (missed++, requestAnimationFrame(look));
        if (target.dataset.square) requestAnimationFrame(look);
    }, true);";

fn main() {
    for (name, measure) in [("load", load as fn()), ("paint", paint), ("scale", scale), ("worker", worker)] {
        if env::args().len() == 1 || env::args().any(|word| word == name) {
            measure();
        }
    }
}

fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn probed() -> Page {
    let page = Page::blank();
    page.server.with(|site| (site.script, site.gzip) = (String::new(), true));
    page.devtools(
        "Page.addScriptToEvaluateOnNewDocument",
        json!({ "source": ([PROBES, scripts::HOLD_TIMERS].concat()) }),
    );
    // A browser that has just started is still busy, and would be measured too.
    page.go("blank.html");
    thread::sleep(Duration::from_secs(3));
    page
}

fn number(page: &Page, expression: &str) -> f64 {
    page.js(expression).as_f64().unwrap()
}

fn load() {
    for rules in Rules::ALL {
        let visits = [(); 5].map(|()| {
            let page = probed();
            page.server.with(|site| site.served.clear());
            let link = json!({ "offline": false, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750 });
            page.devtools("Network.enable", json!({}));
            page.devtools("Network.emulateNetworkConditions", link);
            page.visit(&format!("?rules={}", rules.word()));
            page.expect("performance.getEntriesByName('first-contentful-paint').length", 1);
            let bytes: usize = page.server.with(|site| site.served.iter().map(|(_, bytes)| bytes).sum());
            [bytes as f64, number(&page, "performance.getEntriesByName('first-contentful-paint')[0].startTime"), number(&page, "started")]
        });
        let [bytes, painted, running] = [0, 1, 2].map(|column| median(visits.map(|visit| visit[column])));
        println!(
            "load, {rules:?}: {bytes} bytes gzipped, board painted at {painted:.0} ms, running at {running:.0} ms"
        );
    }
}

/// Plays and takes back moves. Returns the median time to the frame, and the frames missed in all.
fn time_clicks(page: &Page) -> (f64, f64) {
    for _ in 0..10 {
        (0..3).for_each(|_| page.click("[data-square]:not([aria-disabled])"));
        (0..3).for_each(|_| page.press("Undo"));
    }
    page.expect("clicks.length", 30);
    let times: Vec<f64> = serde_json::from_value(page.js("clicks.map(({ time }) => time)")).unwrap();
    (median(times), number(page, "clicks.reduce((sum, { missed }) => sum + missed, 0)"))
}

fn paint() {
    for rules in Rules::ALL {
        let page = probed();
        page.emulate_screen((390, 780), 1);
        page.visit(&format!("?rules={}", rules.word()));
        page.devtools("Emulation.setCPUThrottlingRate", json!({ "rate": 4 }));
        let (time, missed) = time_clicks(&page);
        println!(
            "click to painted mark, {rules:?}, CPU slowed 4 times: {time:.0} ms; {missed} frames without it in 30 clicks"
        );
    }
}

fn scale() {
    let mut empty = None;
    for count in [0, 1_000, 10_000] {
        let page = probed();
        page.visit_with_store(&saves::record(count), "");
        let start = median([(); 9].map(|()| {
            page.reload();
            number(&page, "started")
        }));
        let (click, _) = time_clicks(&page);
        page.press("Record");
        let (empty_start, empty_click) = *empty.get_or_insert((start, click));
        let (more, ratio, rows) =
            (start - empty_start, click / empty_click, page.js("$$('.results li').length"));
        println!(
            "{count} results: start-up {start:.0} ms ({more:+.0}), a move {ratio:.2} times the cost with none, {rows} rows drawn"
        );
    }
}

fn worker() {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    let page = probed();
    page.visit("?rules=ultimate&opponent=expert");
    page.js(
        "longest = 0, window.answers = [], Worker.prototype.postMessage = ((post) => function (question) {
        const start = performance.now();
        this.onmessage = ({ data }) => answers.push([[...data], performance.now() - start]);
        post.call(this, question);
    })(Worker.prototype.postMessage), 0",
    );
    let samples = [1, 2, 3, 4, 5, 6, 7].map(|number: u8| {
        let square = number * 11;
        page.play(&square.to_string());
        let clicked = Instant::now();
        page.expect_count("[data-mark=sunflower]", 1);
        let reply = clicked.elapsed().as_secs_f64();
        let (bytes, time): (Vec<u8>, f64) = serde_json::from_value(page.js("answers.pop()")).unwrap();
        let Ok(Answer::Move { simulations, .. }) = postcard::from_bytes(&bytes) else { panic!("no move") };
        page.press("Undo");

        let mut round = Round::new(Rules::Ultimate, Seat::Bee);
        round.play(square.try_into().unwrap()).unwrap();
        let (_, native) =
            Engine::new(|| START.elapsed().as_secs_f64() * 1000.0, 1).best(&round, time).unwrap();
        [simulations as f64 / time * 1000.0, simulations as f64 / native as f64, reply]
    });
    let [rate, share, reply] = [0, 1, 2].map(|column| median(samples.map(|sample| sample[column])));
    println!("worker: {rate:.0} simulations/s, {share:.2} of the native rate; a reply in {reply:.2} s");
    println!("longest task over 50 ms on the page meanwhile: {} ms (0 is none)", page.js("longest"));
}
