use browser_tests::{Page, project, saves, scripts};

fn frozen() -> String {
    std::fs::read_to_string(project("tests/samples/v1/backup.json")).unwrap()
}

#[test]
fn a_backup_carries_everything_to_another_browser_and_twice_changes_nothing() {
    let home = Page::blank();
    home.server.with(|site| site.script += scripts::CATCH_DOWNLOADS);
    home.visit_with_store(&saves::record(3), "?rules=ultimate");
    home.play("55");
    home.press("Record");
    home.press("Download backup");
    home.expect("typeof downloaded", "string");
    let backup = home.js("downloaded").as_str().unwrap().to_owned();

    let away = Page::open("");
    away.press("Record");
    away.upload(&backup);
    away.expect_alert("Restored 3 tournaments");
    let stored = away.stored();
    away.upload(format!("\u{feff}{}", backup.replace(',', ",\r\n  ")));
    away.expect_alert("already has every result");
    assert_eq!(away.stored(), stored);
    away.reload();
    away.expect_names(["Ada", "Ben"]);
    away.expect_tournaments([2, 1]);
    away.expect_count("[data-square='55'][data-mark=bee]", 1);
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let page = Page::open("");
    page.play("5");
    page.press("Record");
    let (stored, backup) = (page.stored(), frozen());
    for (file, cause) in [
        (vec![0xff, 0xd8, 0xff, 0], "not a Bee & Sunflower backup"),
        (backup.as_bytes()[..backup.len() / 2].into(), "damaged"),
        (backup.replacen("\"version\":1", "\"version\":2", 1).into(), "newer version"),
        (vec![b' '; 21 << 20], "over 20 MB"),
    ] {
        page.upload(file);
        page.expect_alert(cause);
        assert_eq!(page.stored(), stored);
    }
}

#[test]
fn a_backup_that_does_not_fit_changes_nothing() {
    let page = Page::open("");
    page.js(scripts::FILL_STORE);
    // Room for one result, but not for all.
    page.js("localStorage.filling0 = localStorage.filling0.slice(400), 0");
    page.press("Record");
    page.upload(frozen());
    page.expect_alert("no room");
    page.expect("Object.keys(localStorage).filter((key) => !key.startsWith('filling')).length", 0);
    page.expect_count(".results li", 0);
}

#[test]
fn chromium_saves_the_backup_as_a_dated_file() {
    let page = Page::blank();
    page.visit_with_store(&saves::record(3), "");
    page.press("Record");
    page.press("Download backup");
    let (name, text) = page.download();
    assert_eq!(name, page.js("`bee-and-sunflower-${new Date().toISOString().slice(0, 10)}.json`"));
    assert_eq!(
        serde_json::from_str::<serde_json::Value>(&text).unwrap()["results"].as_array().unwrap().len(),
        3
    );
}
