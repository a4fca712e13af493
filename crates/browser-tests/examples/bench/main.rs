//! Measures the built site in Chromium, turn about with the baseline. Each figure is a median.
//! Arguments narrow the set; docs/performance.md describes each.

mod click;
mod league;
mod load;
mod probe;
mod scale;
mod waits;
mod worker;

use std::{env, process::ExitCode, thread, time::Duration};

use browser_tests::Page;

type Benchmark = (&'static str, fn(&mut Page));

const BENCHMARKS: [Benchmark; 9] = [
    ("load", load::first_visit),
    ("waits", waits::first_visit),
    ("tap", load::early_tap),
    ("return", load::return_visit),
    ("paint", click::paint),
    ("scale", scale::long_record),
    ("league", league::pairing),
    ("lists", league::lists),
    ("worker", worker::search),
];

fn main() -> ExitCode {
    let (names, chosen) = (BENCHMARKS.map(|(name, _)| name), Vec::from_iter(env::args().skip(1)));
    if let Some(unknown) = chosen.iter().find(|word| !names.contains(&word.as_str())) {
        eprintln!("There is no benchmark called {unknown}. Choose from {}.", names.join(", "));
        return ExitCode::FAILURE;
    }
    let mut page = Page::in_whole_chromium();
    page.visit("");
    // A browser that has just started is still busy, and would be measured too.
    thread::sleep(Duration::from_secs(5));
    for (name, measure) in BENCHMARKS {
        if chosen.is_empty() || chosen.iter().any(|word| word == name) {
            measure(&mut page);
        }
    }
    ExitCode::SUCCESS
}
