use browser_tests::{Page, project, saves, scripts};
use serde_json::{Value, json};

use super::expect_standings;

fn sample(version: u8) -> String {
    std::fs::read_to_string(project(&format!("tests/samples/v{version}/backup.json"))).unwrap()
}

#[test]
fn a_backup_carries_everything_to_another_browser_and_twice_changes_nothing_in_any_browser() {
    let page = Page::blank();
    page.server.with(|site| site.script += scripts::CATCH_DOWNLOADS);
    page.visit_with_store(&saves::record(3), "?rules=ultimate");
    page.play("55");
    page.press("Settings");
    page.press("Download backup");
    page.expect("typeof downloaded", "string");
    let backup = page.js("downloaded").as_str().unwrap().to_owned();

    page.go("blank.html");
    page.js("localStorage.clear(), 0");
    page.visit("");
    page.press("Settings");
    page.upload(&backup);
    page.expect_text(".preview", "3 results are added");
    page.expect_text(".preview", "takes the empty board");
    assert_eq!(page.stored(), json!({}));
    page.press("Restore");
    page.expect_alert("Restored 3 tournaments");
    let stored = page.stored();
    page.upload(format!("\u{feff}{}", backup.replace(',', ",\r\n  ")));
    page.expect_text(".preview", "Nothing changes");
    // It has then been scrolled into view, and `Restore` stays where it is.
    page.expect("document.activeElement.matches('.preview h4')", true);
    page.press("Restore");
    page.expect_alert("already has every result");
    assert_eq!(page.stored(), stored);
    page.reload();
    page.expect_names(["Ada", "Ben"]);
    page.expect_tournaments([2, 1]);
    page.expect_count("[data-square='55'][data-mark=bee]", 1);
}

#[test]
fn a_namesake_is_joined_unless_unticked_and_the_restore_is_undone() {
    let page = Page::blank();
    page.emulate_screen((568, 260), 1);
    page.visit_with_store(&saves::record(3), "");
    for (untick, bens) in [(false, 1), (true, 2)] {
        page.press("Settings");
        page.upload(sample(1));
        page.expect_text(".preview", "Wins: 1 here, 1 in the backup");
        if untick {
            page.click(".preview input");
        }
        page.press("Restore");
        page.expect_alert("Restored 3 tournaments");
        page.expect("(({ top, bottom }) => top > 0 && bottom <= innerHeight)($('.backup-news').getBoundingClientRect())", true);
        page.reload();
        page.press("Record");
        page.expect_count("[data-person^=Ben]", bens);
        page.press("Close");
        page.press("Settings");
        page.expect_text(".undoable", "It added 3 results");
        page.press("Undo restore");
        page.expect_alert("Undo it?");
        page.press("Undo restore");
        page.press("Close");
        page.expect_tournaments([2, 1]);
    }
    page.press("Record");
    expect_standings(&page, &[("Ada", 2), ("Ben", 1)]);
}

#[test]
fn settings_show_the_language_that_a_restore_brings() {
    let page = Page::open("");
    page.press("Settings");
    page.upload(sample(3));
    page.press("Restore");
    page.expect("[document.documentElement.lang, $('[name=lang]:checked').value]", ["ar", "ar"]);
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let page = Page::open("");
    page.play("5");
    page.press("Settings");
    let (stored, backup) = (page.stored(), sample(2));
    for (file, cause) in [
        (vec![0xff, 0xd8, 0xff, 0], "not a Bee & Sunflower backup"),
        (backup.as_bytes()[..200].into(), "line 1, column 200"),
        (backup.replacen("[3,0]", "[3,3]", 1).into(), "results[0].score"),
        (backup.chars().map(|letter| letter as u8).collect(), "not UTF-8"),
        (backup.replacen("\"version\":2", "\"version\":5", 1).into(), "newer version"),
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
    page.press("Settings");
    page.upload(sample(1));
    page.press("Restore");
    page.expect_alert("no room");
    page.expect("Object.keys(localStorage).filter((key) => !key.startsWith('filling')).length", 0);
    page.expect_tournaments([0, 0]);
}

#[test]
fn the_download_is_json_with_the_players_own_date() {
    let page = Page::in_whole_chromium();
    page.visit_with_store(&saves::record(3), "");
    // At any hour, one of these two is in another day than Greenwich.
    let zone = if page.js("new Date().getUTCHours() < 11") == true { "Etc/GMT+12" } else { "Etc/GMT-14" };
    page.devtools("Emulation.setTimezoneOverride", json!({ "timezoneId": zone }));
    page.js("URL.createObjectURL = ((make) => (blob) => (window.kind = blob.type, make(blob)))(URL.createObjectURL), 0");
    page.press("Settings");
    page.press("Download backup");
    let (name, text) = page.download();
    assert_eq!(name, page.js("`bee-and-sunflower-${new Date().toLocaleDateString('sv')}.json`"));
    assert_eq!(page.js("kind"), "application/json");
    let facts = serde_json::from_str::<Value>(&text).unwrap()["facts"].take();
    assert_eq!(
        facts.as_array().unwrap().iter().filter(|fact| fact["says"]["game"]["score"].is_array()).count(),
        3
    );
}
