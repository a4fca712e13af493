use browser_tests::{Page, saves, saves::TABLE, scripts};
use serde_json::json;

fn plays_on_without_storage(script: &str) {
    let page = Page::open_with(script, "");
    page.expect_alert("Not saving");
    page.win_tournament_for_bee();
    page.expect_tournaments([1, 0]);
}

#[test]
fn any_browser_storage_that_throws_is_played_without() {
    plays_on_without_storage(scripts::STORAGE_THROWS);
}

#[test]
fn storage_that_is_null_is_played_without() {
    plays_on_without_storage(scripts::STORAGE_IS_NULL);
}

#[test]
fn any_browser_a_full_store_keeps_its_data_and_is_written_once_it_has_room() {
    let page = Page::blank();
    page.visit_with_store(&saves::record(3), "");
    let saved = "Object.entries(localStorage).filter(([, value]) => value.includes('\"score\"')).sort()";
    let results = page.js(saved);
    assert_ne!(results, json!([]));
    page.js(scripts::FILL_STORE);
    page.win_tournament_for_bee();
    page.expect_alert("storage is full");
    page.expect_tournaments([3, 1]);
    page.expect(saved, results);

    page.js(scripts::EMPTY_FILLING);
    page.expect_count(".notice", 0);
    page.reload();
    page.expect_tournaments([3, 1]);
}

#[test]
fn a_full_store_makes_room_by_giving_up_old_moves_and_keeps_every_result() {
    let page = Page::open("");
    page.win_tournament_for_bee();
    page.press("New tournament");
    page.js(scripts::FILL_STORE);
    page.play("5");
    let size = "JSON.stringify(localStorage).length";
    let full = page.js(size);
    page.press("Make room");
    page.expect("document.activeElement.matches('.make-room')", true);
    page.press("Give up the moves");
    page.expect_alert("The moves of 1 result were given up");
    page.expect(&format!("{size} < {full}"), true);
    page.reload();
    page.press("Record");
    page.expect_count("[data-result]", 1);
    page.expect_count("[data-result] .review", 0);
}

#[test]
fn a_damaged_entry_is_set_aside_and_costs_only_itself() {
    let page = Page::open("");
    let impossible = saves::table("classic", &[5, 5])[TABLE].as_str().unwrap().to_owned();
    let result = "bee-and-sunflower:result:0000000000000001";
    for (key, text, wins) in
        [(TABLE, r#"{"version":1,"id":"#, 2), (TABLE, &impossible, 2), (result, "[1,2]", 1)]
    {
        let mut store = saves::record(3);
        store[key] = text.into();
        page.js("localStorage.clear(), 0");
        page.visit_with_store(&store, "");
        page.expect_alert("damaged");
        page.expect_names(["Ada", "Ben"]);
        page.expect_tournaments([wins, 1]);
        page.play("1");
        page.reload();
        page.expect_board("b........");
        page.expect_count(".notice", 0);
        assert!(page.stored().as_object().unwrap().values().any(|stored| stored == text));
    }
}

#[test]
fn damaged_text_that_cannot_be_held_twice_is_still_set_aside() {
    let page = Page::blank();
    page.go("blank.html");
    page.js(&format!(
        "localStorage['{TABLE}'] = 'x'.repeat(100_000), localStorage.room = 'x'.repeat(2000), 0"
    ));
    page.js(scripts::FILL_STORE);
    page.js("delete localStorage.room");
    page.visit("");
    page.play("5");
    page.reload();
    page.expect_board("....b....");
    page.expect("Object.values(localStorage).filter((text) => text.length == 100_000).length", 1);
}

#[test]
fn a_newer_save_is_never_overwritten() {
    let (page, store) =
        (Page::blank(), json!({ "bee-and-sunflower:4:head": r#"{"version":5,"shape":[1.5]}"# }));
    page.visit_with_store(&store, "?rules=vanishing");
    page.expect_alert("newer version");
    page.rename("bee", "Ada");
    page.win_tournament_for_bee();
    assert_eq!(page.stored(), store);
}

#[test]
fn other_pages_keys_are_neither_read_nor_removed() {
    let page = Page::blank();
    page.server.with(|site| {
        site.script += "{ const get = Storage.prototype.getItem; Storage.prototype.getItem = function (key) {
            if (!key.startsWith('bee-and-sunflower:')) console.error('read ' + key);
            return get.call(this, key);
        } }";
    });
    page.visit_with_store(&json!({ "table": "not JSON", "theme": "dark" }), "");
    page.win_tournament_for_bee();
    page.press("Record");
    page.press("Clear record");
    page.press("Clear");
    page.press("Clear for good");
    page.press("Clear for good");
    page.expect_count("[data-removed]", 0);
    page.expect_tournaments([0, 0]);
    page.expect("[localStorage.table, localStorage.theme]", ["not JSON", "dark"]);
    page.expect_count(".notice", 0);
}
