//! Many games at once, and the way back.

use browser_tests::{Page, saves, scripts};

use super::expect_standings;

#[test]
fn any_browser_sets_games_aside_and_resumes_each_exactly() {
    let page = Page::open_with(scripts::HOLD_QUESTIONS, "");
    page.win_round_for_bee();
    page.press("Next round");
    page.play("5");
    page.expect("$$('.toolbar button').some((button) => button.textContent == 'Games')", false);
    page.visit("?opponent=easy&rules=ultimate");
    page.press("Start it now");
    page.play("55");
    page.reload();

    page.press("Games");
    page.expect_text("[data-game]", "Player 1 and Player 2");
    page.expect_text("[data-game]", "Classic · 1–0");
    page.click("[data-game]");
    page.expect_board("....s....");
    page.expect_rounds([1, 0]);
    page.press("Games");
    page.click("[data-game]");
    page.expect_count("[data-square='55'][data-mark=bee]", 1);
}

#[test]
fn an_ended_game_a_removed_result_and_a_cleared_record_each_come_back_on_their_own() {
    let page = Page::blank();
    page.visit_with_store(&saves::record(3), "");
    page.win_round_for_bee();
    page.press("End game");
    page.expect_text(".message", "returns the game that was ended");
    page.press("Record");
    page.click("[data-person=Ben] button");
    page.click("[data-result] [title^=Remove]");
    page.press("Standings");
    page.press("Clear record");
    page.press("Clear");
    page.press("Close");
    page.win_tournament_for_bee();
    page.reload();

    page.press("Record");
    page.expect_text(".last-backup", "no backup has been made");
    for (place, left) in [(2, 2), (2, 1), (1, 0)] {
        page.click(&format!("[data-removed]:nth-child({place}) button"));
        page.expect_count("[data-removed]", left);
    }
    expect_standings(&page, &[("Ada", 3), ("Ben", 1)]);
    page.press("Close");
    page.press("Games");
    page.click("[data-game]");
    page.expect_board("bbbss....");
}

#[test]
fn at_the_limit_the_player_is_asked_to_end_a_game() {
    let page = Page::blank();
    page.visit_with_store(&saves::games(101), "");
    let start = || {
        page.press("New game");
        page.click("[name=rules][value=vanishing]");
        page.press("Start");
    };
    start();
    page.expect_alert("End one in Games");
    page.press("Cancel");
    page.press("Games");
    page.press("End game");
    page.expect_count("[data-game]", 100);
    page.expect_count("[data-removed]", 1);
    page.press("Close");
    start();
    page.expect_text(".detail", "Vanishing");
}

#[test]
fn the_first_champion_asks_the_browser_to_keep_the_store() {
    let page = Page::open_with(
        "navigator.storage.persist = async () => window.kept = true; navigator.storage.persisted = async () => !!window.kept;",
        "",
    );
    page.win_round_for_bee();
    page.expect("!!window.kept", false);
    for _ in 0..2 {
        page.press("Next round");
        page.win_round_for_bee();
    }
    page.expect("!!window.kept", true);
    page.press("Record");
    page.expect_count("[data-result]", 1);
    page.expect_count(".last-backup", 0);
}
