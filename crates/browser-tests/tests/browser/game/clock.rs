//! The clock, with time that passes only when a test says so.

use browser_tests::{Key, PHASE, Page};

const STANDING_TIME: &str = "window.passed = 0, performance.now = () => passed;";
const CLOCKS: &str = "$$('[data-clock]').map((clock) => Number(clock.dataset.clock))";

fn pass(page: &Page, milliseconds: u32) {
    // A clock starts in an effect, which may come after the frame that shows it running.
    page.elapse(0);
    page.js(&format!("window.passed += {milliseconds}"));
}

#[test]
fn any_browser_gives_no_time_back_for_a_reload_and_takes_none_under_a_dialog() {
    let page = Page::open_with(STANDING_TIME, "?clock=10&wins=1");
    pass(&page, 60_000);
    page.play("5");
    page.expect_count("[data-seat=sunflower] .running", 1);
    pass(&page, 3000);
    page.expect(CLOCKS, [10, 7]);
    page.reload();
    page.expect(CLOCKS, [10, 7]);

    page.press("Settings");
    page.expect_count("dialog[open]", 1);
    pass(&page, 60_000);
    page.keys(&Key::Escape);
    page.expect_count("dialog", 0);
    page.play("1");
    page.expect_count("[data-seat=bee] .running", 1);
    pass(&page, 5000);
    page.expect(CLOCKS, [5, 7]);
    page.expect_text("[data-seat=bee] [aria-live]", "5 seconds or less");
    pass(&page, 5000);
    page.expect(PHASE, "champion");
    page.expect_status("Player 1 ran out of time");
    page.press("Record");
    page.expect_text("[data-result]", "lost on time");
}

#[test]
fn a_tick_draws_nothing_but_the_clock_and_writes_nothing() {
    let page = Page::open_with(STANDING_TIME, "?clock=60");
    page.play("5");
    page.expect_count(".running", 1);
    let stored = page.stored();
    page.js("window.touched = [], new MutationObserver((changes) => touched.push(...changes.map(({ target }) => target)))
        .observe($('main'), { subtree: true, childList: true, attributes: true, characterData: true }), 0");
    pass(&page, 2000);
    page.expect(CLOCKS, [60, 58]);
    page.expect(
        "touched.length > 0 && touched.every((node) => !node.isConnected || node.closest('[data-clock]'))",
        true,
    );
    assert_eq!(page.stored(), stored);
}
