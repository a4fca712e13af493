//! When the game cannot start, the page names the cause and shows no board.

use browser_tests::{Page, saves};
use serde_json::Value;

fn expect_failure(page: &Page, words: &str) {
    page.expect(&format!("document.body.innerText.includes('{words}')"), true);
    page.expect("$$('[data-failure]').filter((cause) => cause.checkVisibility()).length", 1);
    page.expect_count("[data-square]", 0);
}

#[test]
fn a_missing_file_blames_the_connection_and_can_be_tried_again_in_any_browser() {
    let page = Page::blank();
    for missing in ["game-", "game_bg", "locale"] {
        page.server.with(|site| site.missing = Some(missing));
        page.go("");
        expect_failure(&page, "Check your connection");
        assert_eq!(page.take_errors().len(), 1, "the console names the cause");
        page.server.with(|site| site.missing = None);
        page.press("Retry");
        page.await_game();
        page.expect("$$('[role=alert]').map((alert) => alert.textContent).join('')", "");
    }
}

#[test]
fn an_old_save_whose_lazy_part_is_missing_names_the_cause_and_can_be_retried() {
    let page = Page::blank();
    page.go("blank.html");
    page.lay_store(&saves::table("classic", &[5]));
    page.server.with(|site| site.missing = Some("lazy"));
    page.go("");
    page.expect("document.body.innerText.includes('your saved games could not be fetched')", true);
    page.server.with(|site| site.missing = None);
    page.press("Retry");
    page.expect_board("....b....");
}

#[test]
fn opened_as_a_file_it_asks_for_a_server_in_any_browser() {
    let page = Page::blank();
    page.go_as_file();
    expect_failure(&page, "opened as a file");
}

#[test]
fn a_browser_that_is_too_old_is_told_the_versions() {
    let page = Page::blank();
    let usual = page.server.with(|site| site.script.clone());
    for lack in
        ["delete window.WebAssembly;", "WebAssembly.validate = () => false;", "CSS.supports = () => false;"]
    {
        page.server.with(|site| site.script = format!("{usual};{lack}"));
        page.go("");
        expect_failure(&page, "Safari 16.4");
    }
    assert!(!page.server.has_served("game"));
}

#[test]
fn with_scripts_off_it_says_so_in_every_language() {
    let page = Page::open("");
    let tags = page.js("site.languages.map(({ tag }) => tag)");
    page.go("blank.html");
    page.js("document.body.innerHTML = '<iframe sandbox=allow-same-origin src=./></iframe>'");
    page.expect("frames[0].document.body.innerText.includes('needs JavaScript')", true);
    page.expect("[...frames[0].document.querySelectorAll('noscript p')].map((words) => words.lang)", tags);
    page.expect("frames[0].document.querySelector('[data-square]').offsetParent", Value::Null);
}
