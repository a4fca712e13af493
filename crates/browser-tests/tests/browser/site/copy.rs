//! Watching the offline copy.

use browser_tests::Page;

/// The id of the build that the page belongs to.
pub const BUILD: &str = "$('meta[name=worker]').content.match(/-(\\w+).js/)[1]";

/// Waits until this page's build is kept whole, and its service worker is in charge.
pub fn await_offline_copy(page: &Page) {
    page.elapse(2000);
    let kept = "Promise.all((await caches.keys()).map(async (cacheName) =>
        (await caches.match('./', { cacheName, ignoreVary: true }))?.text()))";
    page.expect(&format!("(await {kept}).some((page) => page?.includes({BUILD}))"), true);
    await_quiet_worker(page);
}

/// The states of the installing, waiting and active workers. It asks a new frame, since WebKit stops
/// telling a page of changes once that page's registration object is garbage.
const WORKER_STATES: &str = "await (async () => {
    const frame = Object.assign(document.createElement('iframe'), { src: 'blank.html', hidden: true });
    await new Promise((onload) => document.body.append(Object.assign(frame, { onload })));
    const { installing, waiting, active } = await frame.contentWindow.navigator.serviceWorker.getRegistration();
    const states = [installing, waiting, active].map((worker) => worker?.state ?? 'none');
    return frame.remove(), states;
})()";

pub fn await_quiet_worker(page: &Page) {
    page.expect("!!navigator.serviceWorker.controller", true);
    page.expect(WORKER_STATES, ["none", "none", "activated"]);
}

/// Needs every part of the build: the engine, the lazy code and its styles.
pub fn use_every_part(page: &Page) {
    page.js("location.hash = 'round=classic-1-2'");
    page.expect_count("[data-mistake]", 1);
    page.press("Done");
    page.press("Settings");
    page.expect_count("dialog[open]", 1);
    let builds =
        "performance.getEntriesByType('resource').map(({ name }) => name.match(/-(\\w{8})\\./)?.[1])";
    page.expect(&format!("{builds}.filter((build) => build && build !== {BUILD})"), serde_json::json!([]));
}

pub fn reload_offline(page: &Page) {
    page.server.with(|site| site.offline = true);
    page.reload();
}
