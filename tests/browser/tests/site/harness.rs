//! The tests' own safety net, tried on planted faults.

use browser_tests::Page;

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
