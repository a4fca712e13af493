use browser_tests::{Page, Quirk};

use super::{
    copy::{BUILD, await_offline_copy, await_quiet_worker, reload_offline, use_every_part},
    next_build::next_site,
};

#[test]
fn a_new_build_arrives_by_itself_and_keeps_the_game_in_any_browser() {
    let page = Page::with_service_worker();
    page.visit("");
    page.play("5 1");
    await_offline_copy(&page);
    page.expect("site.updateReady", false);
    let old = page.js(BUILD);

    // Or the new build could take over while the old one is still starting.
    page.server.with(|site| {
        site.folder = next_site();
        site.held = Some("service-worker");
    });
    page.reload();
    page.server.with(|site| site.held = None);
    page.expect(BUILD, old.clone());
    page.elapse(2000);
    page.expect("site.updateReady", true);
    // The server no longer has this tab's engine or lazy code.
    use_every_part(&page);

    reload_offline(&page);
    assert_ne!(page.js(BUILD), old);
    page.expect_board("s...b....");
    use_every_part(&page);
}

#[test]
fn a_tab_that_stays_open_takes_a_new_build_between_tournaments() {
    let page = Page::with_service_worker();
    page.visit("");
    await_offline_copy(&page);
    page.win_tournament_for_bee();
    let old = page.js(BUILD);
    page.server.with(|site| site.folder = next_site());
    page.js("document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))");
    page.expect("site.updateReady", true);

    page.press("New tournament");
    page.expect(&format!("{BUILD} === {old}"), false);
    page.expect_board(".........");
    page.expect_tournaments([1, 0]);
}

#[test]
fn half_an_update_leaves_the_whole_older_build_until_the_rest_comes() {
    let page = Page::with_service_worker();
    page.visit("");
    await_offline_copy(&page);
    let old = page.js(BUILD);
    for (missing, cut_short, quirk) in [
        (Some("game_bg"), None, None),
        (Some("game_bg"), None, Some(Quirk::IndexForMissing)),
        (None, Some("game_bg"), None),
    ] {
        page.server.with(|site| {
            site.folder = next_site();
            site.missing = missing;
            site.cut_short = cut_short;
            site.quirk = quirk;
        });
        page.js("await (await navigator.serviceWorker.ready).update().catch(() => {}), 0");
        await_quiet_worker(&page);
        page.reload();
        page.expect(BUILD, old.clone());
        use_every_part(&page);
    }

    page.server.with(|site| site.cut_short = None);
    page.js("dispatchEvent(new Event('online'))");
    page.expect("site.updateReady", true);
    reload_offline(&page);
    assert_ne!(page.js(BUILD), old);
    use_every_part(&page);
}

#[test]
fn with_no_service_worker_retry_reloads_a_page_whose_build_has_gone() {
    let page = Page::open("");
    page.play("5 1");
    let old = page.js(BUILD);
    page.server.with(|site| site.folder = next_site());
    page.press("Settings");
    page.press("Retry");
    page.expect(&format!("{BUILD} === {old}"), false);
    page.expect_board("s...b....");
    use_every_part(&page);
}

#[test]
fn a_page_whose_build_goes_while_it_starts_reloads_into_the_new_one() {
    let page = Page::blank();
    page.go("blank.html");
    page.server.with(|site| site.held = Some("game_bg"));
    page.enter_frame((390, 780), "");
    page.expect_count(".square", 9);
    let old = page.js(BUILD);
    page.server.with(|site| {
        site.folder = next_site();
        site.held = None;
    });
    page.expect_turn("bee");
    assert_ne!(page.js(BUILD), old);
    page.expect_error("Error");
}
