use browser_tests::{Key, Page, saves};

use super::{FOCUSED, expect_standings, sheets};

fn open_record(store: &serde_json::Value) -> Page {
    let page = Page::blank();
    page.visit_with_store(store, "");
    page.press("Record");
    page
}

#[test]
fn the_record_shows_who_won_by_how_much_and_when_a_page_at_a_time() {
    let page = open_record(&saves::record(999));
    expect_standings(&page, &[("Ada", 666), ("Ben", 333)]);
    page.expect("$$('.versus b').map((wins) => wins.textContent)", ["666", "333"]);
    page.expect("$$('[data-person=Ben] td').map((cell) => cell.textContent)", ["999", "333"]);
    page.expect_count(".results li", 8);
    for words in ["Ben beat Ada", "3–1", "2026"] {
        page.expect_text(".results li:first-child", words);
    }
    page.press("Older");
    page.expect_text(".pager", "9–16 of 999");
    page.expect_text(".results li:first-child", "Ada beat Ben");
}

#[test]
fn long_standings_fill_in_keep_the_readers_place_and_print_whole() {
    let page = open_record(&saves::classroom(120, 360));
    page.expect_count("[data-person^=Pupil]", 104);
    assert!(sheets(&page, false) > 2);
    page.expect_count(".printed-results tr", 360);
    page.click("[data-person='Pupil 99'] button");
    page.expect(FOCUSED, "Pupil 99");
    page.press("Standings");
    page.expect("document.activeElement.closest('tr')?.dataset.person", "Pupil 99");
}

#[test]
fn clearing_takes_a_confirmation_and_is_brought_back_after_a_reload_in_any_browser() {
    let page = open_record(&saves::record(3));
    let stored = page.stored();
    page.press("Clear record");
    page.expect(FOCUSED, "Keep it");
    page.press("Keep it");
    assert_eq!(page.stored(), stored);
    page.press("Clear record");
    page.press("Clear");
    page.expect_text("dialog", "No champion yet");
    page.reload();
    page.expect_tournaments([0, 0]);
    page.expect_names(["Ada", "Ben"]);
    page.press("Bring back");
    page.expect_tournaments([2, 1]);
}

#[test]
fn a_person_is_renamed_and_a_merge_and_a_removal_are_each_undone() {
    let page = open_record(&saves::classroom(4, 4));
    let before = [("Anna", 1), ("Dmitri", 1), ("Chloé", 1), ("Ben", 1)];
    let check_and_undo = |rows: &[(&str, u32)], name: &str, button: &str| {
        page.press("Standings");
        expect_standings(&page, rows);
        page.click(&format!("[data-person={name}] button"));
        page.press(button);
        page.press("Standings");
        expect_standings(&page, &before);
    };

    page.click("[data-person=Ada] button");
    page.press("Rename Ada");
    page.keys(&Key::Escape);
    page.expect_count(".amending", 0);
    page.press("Rename Ada");
    page.keys(&format!("DMITRI{}", Key::Enter));
    page.expect_alert("already has that name");
    page.fill(".amending input", "Anna");
    page.press("Save name");
    page.expect_text(".person", "Anna");

    page.press("Join with…");
    page.expect("$$('option').map((each) => each.text)", ["Chloé (played 2)"]);
    page.press("Join them");
    check_and_undo(&[("Anna", 2), ("Dmitri", 1), ("Ben", 1)], "Anna", "Separate");

    page.click("[data-person=Ben] button");
    // The second click is no echo, and still finds no other result under it.
    page.click(".results li:first-child [title^=Remove]");
    page.click(".results li:first-child [title^=Remove]");
    page.expect_count(".results .removed", 1);
    check_and_undo(&[("Chloé", 1), ("Anna", 1), ("Dmitri", 1), ("Ben", 0)], "Ben", "Bring back");
}

#[test]
fn the_loser_of_a_result_was_someone_else() {
    let page = open_record(&saves::record(2));
    page.click(".results [title^='Someone else']");
    page.keys(&format!("{}{}Cy{}", Key::Down, Key::Tab, Key::Enter));
    page.expect_text(".results li:first-child", "Ada beat Cy");
    page.expect_text(".results li:last-child", "Ada beat Ben");
}
