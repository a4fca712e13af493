//! The record, backups and events, as players meet them.

mod backup;
mod crossing;
mod event;
mod games;
mod people;
mod power_cut;

use browser_tests::Page;
use serde_json::json;

const FOCUSED: &str = "document.activeElement.textContent";

/// Waits for the standings to be these names and wins.
#[track_caller]
fn expect_standings(page: &Page, rows: &[(&str, u32)]) {
    page.expect("$$('[data-person]').map(({ dataset }) => [dataset.person, +dataset.wins])", json!(rows));
}

/// How many sheets of A4 the page prints on.
fn sheets(page: &Page, landscape: bool) -> usize {
    let paper = json!({ "paperWidth": 8.27, "paperHeight": 11.69, "landscape": landscape });
    let pdf = &page.devtools("Page.printToPDF", paper)["data"];
    page.js(&format!(r"atob({pdf}).match(/\/Type \/Page\b/g).length")).as_u64().unwrap() as usize
}
