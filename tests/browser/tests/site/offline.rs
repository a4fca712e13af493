use std::path::PathBuf;

use browser_tests::{Page, project, scripts};

/// `scripts/test` builds it from the same source, under another version name.
fn next_build() -> PathBuf {
    let folder = project("target/next-site");
    assert!(folder.join("index.html").exists(), "no second build: run scripts/test");
    folder
}

const BUILD: &str = "$('meta[name=worker]').content.match(/-(\\w+).js/)[1]";

fn await_offline_copy(page: &Page) {
    page.elapse(2000);
    page.expect("navigator.serviceWorker.controller?.state", "activated");
    let has_page = format!(
        "(await (await caches.match('./'))?.text())?.length > 0 && (await caches.keys()).at(-1).endsWith({BUILD})"
    );
    page.expect(&has_page, true);
    page.expect(
        "(({ installing, waiting }) => !installing && !waiting)(await navigator.serviceWorker.ready)",
        true,
    );
}

fn expect_one_build(page: &Page) {
    let fetched =
        "performance.getEntriesByType('resource').map(({ name }) => name.match(/-(\\w{8})\\./)?.[1])";
    page.expect(&format!("[...new Set({fetched}.filter(Boolean))]"), [page.js(BUILD)]);
}

#[test]
fn after_one_visit_it_all_works_offline_from_a_sub_path() {
    let page = Page::blank();
    page.server.with(|site| site.base = "/a/b/");
    page.visit("");
    page.play("5");
    await_offline_copy(&page);
    page.server.with(|site| site.offline = true);
    page.reload();
    page.press("Undo");
    page.visit("index.html?rules=ultimate&opponent=expert");
    page.play("55");
    page.expect_count("[data-mark=sunflower]", 1);
}

#[test]
fn a_new_build_is_picked_up_whole_and_keeps_the_game() {
    let page = Page::open("");
    page.play("5 1");
    await_offline_copy(&page);
    let old = page.js(BUILD);
    page.server.with(|site| site.folder = next_build());
    let [old_tab, new_tab] = page.second_tab();
    assert_ne!(page.js(BUILD), old);
    await_offline_copy(&page);

    // The server no longer has the old tab's engine.
    page.switch(&old_tab);
    page.press("Hint");
    page.expect_count(".advised", 1);
    expect_one_build(&page);

    page.switch(&new_tab);
    page.server.with(|site| site.offline = true);
    page.reload();
    page.expect_board("s...b....");
    expect_one_build(&page);
    page.press("Settings");
    page.expect_text("dialog", "Bee & Sunflower next");
}

#[test]
fn a_half_deployed_build_leaves_the_offline_copy_whole() {
    let page = Page::open("");
    await_offline_copy(&page);
    let old = page.js(BUILD);
    page.server.with(|site| (site.folder, site.missing) = (next_build(), Some("worker_bg")));
    page.js("await (await navigator.serviceWorker.ready).update(), 0");
    page.expect("(await navigator.serviceWorker.ready).installing === null", true);
    page.server.with(|site| site.offline = true);
    page.reload();
    page.expect(BUILD, old);
    page.press("Hint");
    page.expect_count(".advised", 1);
}

#[test]
fn it_plays_without_service_workers() {
    let page = Page::open_with(scripts::NO_SERVICE_WORKERS, "?opponent=easy");
    page.elapse(2000);
    page.play("5");
    page.expect_count("[data-mark=sunflower]", 1);
}

#[test]
fn chromium_finds_it_installable() {
    let page = Page::open("");
    await_offline_copy(&page);
    let manifest = page.devtools("Page.getAppManifest", serde_json::json!({}));
    assert_eq!(manifest["errors"], serde_json::json!([]));
    assert_eq!(manifest["manifest"]["name"], "Bee & Sunflower");
    let verdict = page.devtools("Page.getInstallabilityErrors", serde_json::json!({}));
    assert_eq!(verdict["installabilityErrors"], serde_json::json!([]));
}
