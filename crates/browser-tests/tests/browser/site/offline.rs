use browser_tests::Page;
use serde_json::json;

use super::copy::{await_offline_copy, reload_offline, use_every_part};

#[test]
fn after_one_visit_it_all_works_offline_from_a_sub_path_in_any_browser() {
    let page = Page::with_service_worker();
    page.server.with(|site| site.base = "/a/b/");
    page.visit("");
    await_offline_copy(&page);
    reload_offline(&page);
    use_every_part(&page);
    page.visit("index.html?rules=ultimate&opponent=expert");
    page.play("55");
    page.expect_count("[data-mark=sunflower]", 1);
}

#[test]
fn a_return_visit_never_waits_for_the_network() {
    let page = Page::with_service_worker();
    page.visit("");
    page.play("5");
    await_offline_copy(&page);
    page.server.with(|site| site.held = Some(""));
    page.reload();
    page.expect_board("....b....");
    use_every_part(&page);
    page.server.with(|site| site.held = None);
}

#[test]
fn a_reload_never_waits_for_the_worker_to_take_over_open_pages() {
    let page = Page::with_service_worker();
    page.server.with(|site| site.worker_script = "Clients.prototype.claim = () => new Promise(() => {});");
    page.visit("");
    page.play("5");
    page.expect("(await navigator.serviceWorker.ready).active.state", "activated");
    reload_offline(&page);
    page.expect_board("....b....");
}

#[test]
fn an_offline_copy_that_the_browser_wipes_is_rebuilt_in_any_browser() {
    let page = Page::with_service_worker();
    page.visit("");
    await_offline_copy(&page);
    page.js("await Promise.all((await caches.keys()).map((name) => caches.delete(name)))");
    page.reload();
    await_offline_copy(&page);
    reload_offline(&page);
    use_every_part(&page);
}

#[test]
fn it_plays_without_service_workers() {
    let page = Page::open("?opponent=easy");
    page.elapse(2000);
    page.play("5");
    page.expect_count("[data-mark=sunflower]", 1);
}

#[test]
fn chromium_finds_it_installable() {
    let page = Page::in_whole_chromium();
    page.server.with(|site| site.service_worker = true);
    page.visit("");
    await_offline_copy(&page);
    let manifest = page.devtools("Page.getAppManifest", json!({}));
    assert_eq!(manifest["errors"], json!([]));
    assert_eq!(manifest["manifest"]["name"], "Bee & Sunflower");
    let verdict = page.devtools("Page.getInstallabilityErrors", json!({}));
    assert_eq!(verdict["installabilityErrors"], json!([]));
}

#[test]
fn the_offline_copy_waits_its_turn_and_fetches_nothing_twice() {
    let page = Page::with_service_worker();
    page.server.with(|site| (site.allows_caching, site.held) = (true, Some("lazy-record")));
    page.visit("?opponent=easy&side=sunflower");
    page.press("Record");
    page.expect("(await navigator.locks.query()).pending.some(({ mode }) => mode === 'exclusive')", true);
    assert!(!page.server.has_served("weights"));

    page.server.with(|site| site.held = None);
    page.expect_count("dialog[open]", 1);
    await_offline_copy(&page);
    page.await_lazy_parts();
    let mut served = page.server.with(|site| site.served.clone());
    served.sort();
    assert!(
        page.server.has_served("weights") && served.is_sorted_by(|one, next| one.0 < next.0),
        "{served:?}"
    );
}
