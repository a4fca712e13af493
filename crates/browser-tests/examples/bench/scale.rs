//! What a long record costs.

use browser_tests::{Page, saves};

use crate::{
    click::time_clicks,
    probe::{Build, median, number, prepare},
};

pub fn long_record(page: &mut Page) {
    println!("A long record");
    let mut empty = None;
    for count in [0, 1_000, 10_000] {
        prepare(page, Build::Current);
        page.visit_with_store(&saves::record(count), "");
        let start = median([(); 9].map(|()| {
            page.reload();
            number(page, "started")
        }));
        let [click, _] = time_clicks(page);
        let (empty_start, empty_click) = *empty.get_or_insert((start, click));
        let (more, ratio) = (start - empty_start, click / empty_click);
        println!(
            "  {count} results: start-up {start:.0} ms ({more:+.0}), a move {ratio:.2} of one with none"
        );
    }
}
