use browser_tests::{PHASE, Page, saves, scripts};

#[test]
fn any_browser_two_tabs_show_one_game_and_each_tournament_counts_once() {
    let page = Page::open("?opponent=human");
    page.play("5");
    let [first, second] = page.second_tab();
    page.expect_board("....b....");
    page.press("Undo");
    page.rename("bee", "Ada");
    page.win_tournament_for_bee();

    page.switch(&first);
    page.expect(PHASE, "champion");
    page.expect_names(["Ada", "Player 2"]);
    page.press("New tournament");
    page.win_tournament_for_bee();
    for tab in [&second, &first] {
        page.switch(tab);
        page.expect_tournaments([2, 0]);
        page.reload();
        page.expect_tournaments([2, 0]);
    }
}

#[test]
fn both_tabs_timers_clear_one_round() {
    let page = Page::open("");
    page.win_round_for_bee();
    let [first, _] = page.second_tab();
    page.elapse(3000);
    page.play("5");
    page.switch(&first);
    page.expect_board("....s....");
    page.elapse(3000);
    page.expect_board("....s....");
    page.expect_text(".detail", "Round 2");
}

#[test]
fn clearing_the_record_holds_in_every_tab() {
    let page = Page::open("");
    page.win_tournament_for_bee();
    let [first, _] = page.second_tab();
    page.press("Record");
    page.press("Clear record");
    page.press("Clear");
    page.switch(&first);
    page.expect_tournaments([0, 0]);
    page.reload();
    page.press("New tournament");
    page.expect_tournaments([0, 0]);
}

#[test]
fn the_computer_moves_once_for_two_tabs() {
    let page = Page::open("?opponent=easy");
    let [first, second] = page.second_tab();
    page.play("5");
    for tab in [&second, &first] {
        page.switch(tab);
        page.expect_count("[data-mark=sunflower]", 1);
        page.expect_turn("bee");
        page.expect_count("[data-mark]", 2);
    }
}

#[test]
fn a_hidden_tab_neither_thinks_nor_clears_the_board() {
    let page = Page::blank();
    page.server.with(|site| site.script += scripts::HOLD_QUESTIONS);
    page.visit_with_store(&saves::against("easy", saves::table("classic", &[1, 4, 2, 5, 3])), "");
    let show = |shown: bool| {
        let hidden =
            format!("Object.defineProperty(document, 'hidden', {{ value: {}, configurable: true }})", !shown);
        page.js(&format!("{hidden}.dispatchEvent(new Event('visibilitychange', {{ bubbles: true }}))"));
    };
    show(false);
    page.elapse(3000);
    page.expect(PHASE, "round-over");
    page.press("Next round");
    page.expect_turn("sunflower");
    page.expect("asked", 0);
    show(true);
    page.expect("asked", 1);
}

#[test]
fn a_page_from_the_back_forward_cache_catches_up() {
    let page = Page::in_whole_chromium();
    page.visit("");
    page.play("5");
    page.js("window.kept = true");
    page.go("blank.html");
    let [first, _] = page.second_tab();
    page.play("1");
    page.switch(&first);
    page.back();
    page.expect("window.kept", true);
    page.expect_board("s...b....");
}
