//! How the loader chooses, fetches and keeps a language.

use std::fs;

use browser_tests::{Page, project, scripts};
use serde_json::{Value, json};

use super::{
    copy::{await_offline_copy, reload_offline},
    next_build::next_site,
};

fn entry(tag: &str, key: &str) -> Value {
    let read = |file| fs::read(project(&format!("assets/locales/{tag}/{file}.json"))).unwrap();
    let files = ["loading", "game", "board", "lazy/dialogs"].map(read);
    files.iter().find_map(|file| serde_json::from_slice::<Value>(file).unwrap().get(key).cloned()).unwrap()
}

fn expect_language(page: &Page, [tag, direction]: [&str; 2]) {
    let shown = "[document.documentElement.lang, document.dir, site.catalogue['board.label']]";
    page.expect(shown, json!([tag, direction, entry(tag, "board.label")]));
}

#[test]
fn the_link_chooses_then_the_setting_then_the_browser() {
    let page = Page::open_with(&scripts::browser_languages(&["xx", "es-MX", "en"]), "?lang=unknown");
    expect_language(&page, ["es", "ltr"]);
    assert!(!page.server.has_served("locale-ar"));

    page.visit_with_store(&json!({ "bee-and-sunflower:2:settings": r#"{"language":"ar"}"# }), "");
    expect_language(&page, ["ar", "rtl"]);
    page.visit("?LANG=Es");
    expect_language(&page, ["es", "ltr"]);
}

#[test]
fn a_missing_catalogue_gives_english_and_a_failed_start_is_still_translated() {
    let page = Page::blank();
    page.server.with(|site| site.missing = Some("locale-ar"));
    page.visit("?lang=ar");
    page.expect("await site.useLanguage('ar').then(() => 'changed', () => 'refused')", "refused");
    page.expect("[document.documentElement.lang, document.dir]", ["en", "ltr"]);

    page.server.with(|site| site.missing = Some("locale"));
    page.go("?lang=ar");
    page.expect("$('#failure:not([hidden]) h1').textContent", entry("ar", "loading.failed"));
    page.expect("document.dir", "rtl");
    assert_eq!(page.take_errors().len(), 1);
}

#[test]
fn a_chosen_language_is_kept_offline_and_through_an_update() {
    let page = Page::with_service_worker();
    page.visit("?lang=ar");
    await_offline_copy(&page);
    let kept = "(await (await caches.open((await caches.keys())[0])).keys())";
    page.expect(&format!("{kept}.filter(({{ url }}) => url.includes('locale-ar')).length"), 2);

    page.server.with(|site| site.folder = next_site());
    page.js("dispatchEvent(new Event('online'))");
    page.expect("site.updateReady", true);
    reload_offline(&page);
    expect_language(&page, ["ar", "rtl"]);
    page.press(entry("ar", "button.settings").as_str().unwrap());
    page.expect_text("dialog", entry("ar", "settings.title").as_str().unwrap());
    assert!(!page.server.has_served("locale-es"));
}
