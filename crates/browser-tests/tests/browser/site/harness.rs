//! The tests' own safety net, tried on planted faults.

use browser_tests::{Page, until};

use super::copy::await_offline_copy;

#[test]
#[should_panic(expected = "planted on an earlier page")]
fn an_error_on_an_earlier_page_fails_the_test() {
    let page =
        Page::open_with("setTimeout(() => reportError(Error('planted on an earlier page')), 1000);", "");
    page.elapse(1000);
    page.visit("?rules=ultimate");
}

#[test]
fn errors_outlive_their_tab_and_a_lost_network_in_any_browser() {
    let page = Page::open("");
    let [first, _] = page.second_tab();
    page.server.with(|site| site.offline = true);
    page.js("console.error('planted in another tab'), 0");
    page.close_tab(&first);
    assert_eq!(page.take_errors(), ["planted in another tab"]);
}

#[test]
fn an_install_is_seen_to_end_after_garbage_is_collected_in_any_browser() {
    let page = Page::with_service_worker();
    // By way of a file, so that WebKit keeps the next page and its service worker in two processes.
    page.go_as_file();

    page.server.with(|site| site.held = Some("worker_bg"));
    page.visit("");
    page.elapse(2000);
    until(
        || if page.server.has_served("connection_bg") { Ok(()) } else { Err("no install has begun".into()) },
    );
    for _ in 0..60 {
        page.js("window.garbage = Array.from({ length: 200000 }, (_, count) => ({ count })), 0");
    }
    page.server.with(|site| site.held = None);
    await_offline_copy(&page);
}
