//! The one way to begin, and the way back.

use browser_tests::{Key, PHASE, Page, saves, scripts};

#[test]
fn a_change_of_mind_takes_three_presses_and_the_first_game_is_resumed_after_a_reload() {
    let page = Page::open_with(scripts::HOLD_QUESTIONS, "");
    page.play("5");
    page.press("New game");
    page.expect("document.activeElement.name", "who");
    page.press("The computer");
    page.press("Start");
    page.expect_names(["Player 1", "Medium computer"]);
    page.expect_board(".........");
    page.reload();
    page.press("Games");
    page.click("[data-game]");
    page.expect_names(["Player 1", "Player 2"]);
    page.expect_board("....b....");
    page.expect("$('[data-bar]').textContent.includes('Bring back')", false);
}

#[test]
fn with_nothing_changed_start_restarts_no_round() {
    let page = Page::open("");
    page.play("5");
    let stored = page.stored();
    page.press("New game");
    page.press("Start");
    page.expect_status("under way, so it goes on");
    page.press("New game");
    page.press("Ultimate");
    page.keys(&Key::Escape);
    page.expect_count("dialog", 0);
    assert_eq!(page.stored(), stored);
}

#[test]
fn any_browser_selects_suggests_and_keeps_a_typed_name() {
    let page = Page::blank();
    page.visit_with_store(&saves::record(3), "");
    page.win_round_for_bee();
    page.press("New game");
    page.expect("[...$('[name=bee]').list.options].map((option) => option.value).sort()", ["Ada", "Ben"]);
    for (field, name) in [("bee", "Cy"), ("sunflower", "cy")] {
        page.js(&format!("$('[name={field}]').focus(), 0"));
        page.keys(name);
    }
    page.press("Vanishing");
    page.press("Start");
    page.expect_alert("already has");
    page.elapse(10_000);
    page.expect(PHASE, "round-over");

    page.js("$('[name=sunflower]').focus(), 0");
    page.keys("A");
    // As when another window has the focus for a moment.
    page.js("['blur', 'focus'].map((name) => document.activeElement.dispatchEvent(new FocusEvent(name))), 0");
    page.keys(&format!("DA{}", Key::Enter));
    page.expect_names(["Cy", "Ada"]);
    page.expect_text(".detail", "Vanishing");
    page.expect_rounds([0, 0]);
    page.expect_tournaments([0, 2]);
}

#[test]
fn the_player_can_take_the_sunflower_and_the_computer_then_opens() {
    let page = Page::blank();
    page.visit_with_store(&saves::record(3), "");
    page.press("New game");
    page.press("The computer");
    page.press("Hard");
    page.click("dialog summary");
    page.click("[name=side][value=sunflower]");
    page.expect("$$('dialog [type=text]').map((field) => field.name + field.value)", ["sunflowerAda"]);
    page.press("Start");
    page.expect_names(["Hard computer", "Ada"]);
    page.expect_tournaments([0, 2]);
    page.expect_count("[data-mark=bee]", 1);
}

#[test]
fn a_link_is_used_once_and_waits_for_a_tournament_under_way() {
    let page = Page::open("?Rules=VANISHING&opponent=%00&keep=1");
    page.expect_text(".detail", "Vanishing");
    page.expect("location.search", "?keep=1");
    page.play("5");
    page.visit("?rules=ultimate");
    page.expect_board("....b....");
    page.expect_alert("under way");
    page.press("Start it now");
    page.expect_count("[data-square]", 81);
    page.press("Games");
    page.click("[data-game]");
    page.reload();
    page.expect_board("....b....");
    page.expect_count(".notice", 0);
}

#[test]
fn a_dialog_that_cannot_be_fetched_says_so_and_can_be_retried() {
    let page = Page::open("");
    page.server.with(|site| site.missing = Some("lazy"));
    page.press("New game");
    page.expect_alert("could not be fetched");
    page.play("5");
    page.expect_board("....b....");
    page.server.with(|site| site.missing = None);
    page.press("Retry");
    page.expect_count("dialog[open]", 1);
}

#[test]
fn the_dialog_fits_a_laptop_even_with_its_fold_open() {
    let page = Page::open("");
    page.emulate_screen((1366, 650), 1);
    page.press("New game");
    page.press("The computer");
    page.press("Ultimate");
    page.click("dialog summary");
    page.expect("[$('details').open, $('dialog').scrollHeight <= $('dialog').clientHeight]", [true, true]);
}
