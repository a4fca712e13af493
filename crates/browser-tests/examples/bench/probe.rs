//! What the benchmarks have in common: a page that times itself, and comparing two builds.

use std::array;

use browser_tests::{Page, baseline_site, scripts};
use serde_json::json;

/// Notes when the board is parsed, when the game starts, the longest task, and for each click on a square
/// the time to the end of the frame that shows its mark, and the frames that went by without it.
const PROBES: &str = "
    window.clicks = [], window.longest = 0;
    new PerformanceObserver((list) => list.getEntries().forEach((task) => longest = Math.max(longest, task.duration)))
        .observe({ type: 'longtask' });
    new MutationObserver((_, observer) => {
        if (document.querySelectorAll('.square').length >= 9) window.parsed ??= performance.now();
        if (document.querySelector('[data-phase]')) window.started = performance.now(), observer.disconnect();
    }).observe(document, { childList: true, subtree: true });
    addEventListener('click', ({ target, timeStamp }) => {
        let missed = 0;
        const shows = () => target.isConnected ? target.textContent : document.querySelector('[data-mark]');
        const note = () => clicks.push({ time: performance.now() - timeStamp, missed });
        const look = () => shows()
            ? scheduler.postTask(note, { priority: 'user-blocking' })
            : (missed++, requestAnimationFrame(look));
        if (target.matches('.square')) requestAnimationFrame(look);
    }, true);";

#[derive(Clone, Copy, PartialEq)]
pub enum Build {
    Baseline,
    Current,
}

/// Readies a phone-sized tab for its first visit to a build, which is served as built, with gzip.
pub fn prepare(page: &mut Page, build: Build) {
    page.start_afresh();
    page.server.with(|site| {
        site.script = String::new();
        site.gzip = true;
        if build == Build::Baseline {
            site.folder = baseline_site();
        }
    });
    let source = [PROBES, scripts::HOLD_TIMERS].concat();
    page.devtools("Page.addScriptToEvaluateOnNewDocument", json!({ "source": source }));
    page.emulate_screen((390, 780), 1);
    page.go("blank.html");
}

/// Takes the same figures of each build in turn, so that both meet the same noise, and prints them.
pub fn compare<const N: usize>(
    page: &mut Page,
    turns: usize,
    labels: [&str; N],
    measure: impl Fn(&Page) -> [f64; N],
) {
    let mut take = |build| {
        prepare(page, build);
        measure(page)
    };
    let pairs = Vec::from_iter((0..turns).map(|_| [Build::Baseline, Build::Current].map(&mut take)));
    for (index, label) in labels.into_iter().enumerate() {
        let [baseline, current] = array::from_fn(|build| median(pairs.iter().map(|pair| pair[build][index])));
        let ratio = if baseline > 0.0 { format!("{:.2}", current / baseline) } else { String::new() };
        println!("  {label:<46} baseline {baseline:>8.1}   now {current:>8.1}   {ratio}");
    }
}

pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub fn number(page: &Page, expression: &str) -> f64 {
    page.js(expression).as_f64().unwrap_or_else(|| panic!("{expression} is no number"))
}

/// Waits within the page, as asking it again and again would slow what is being timed.
pub fn pause(page: &Page, milliseconds: u32) {
    page.js(&format!("await scheduler.postTask(() => 0, {{ delay: {milliseconds} }})"));
}
