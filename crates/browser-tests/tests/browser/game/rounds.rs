use browser_tests::{PHASE, Page, scripts};

#[test]
fn any_browser_two_people_play_a_tournament_and_the_win_survives_a_refresh() {
    let page = Page::animated();
    page.server.with(|site| site.service_worker = true);
    page.visit("");
    page.expect_board(".........");
    page.expect_names(["Player 1", "Player 2"]);
    page.expect_text("h1", "Player 1’s turn");
    page.play("5 1");
    page.expect("['5', '1'].map((number) => $(`[data-square='${number}']`).textContent)", ["🐝", "🌻"]);
    page.reload();
    page.expect_board("s...b....");
    page.play("2 3 8");
    page.expect_text("h1", "Player 1 wins the round");

    page.press("Next round");
    page.expect_turn("sunflower");
    page.play("1 4 2 5 3");
    page.expect_rounds([1, 1]);
    for _ in 0..2 {
        page.press("Next round");
        page.win_round_for_bee();
    }
    page.expect_text("h1", "Player 1 is champion");
    page.expect_tournaments([1, 0]);

    page.reload();
    page.expect(PHASE, "champion");
    page.expect_rounds([3, 1]);
    page.press("New tournament");
    page.expect_turn("bee");
    page.reload();
    page.expect_rounds([0, 0]);
    page.expect_tournaments([1, 0]);
}

#[test]
fn clicks_after_the_end_do_nothing() {
    let page = Page::open("");
    page.js("[1, 4, 2, 5, 3, 6, 7, 8].forEach((number) => $(`[data-square='${number}']`).click()), 0");
    page.expect_rounds([1, 0]);
    page.expect_board("bbbss....");
    page.expect("$('.message').textContent", "");
}

#[test]
fn any_browser_the_board_clears_by_itself_on_the_real_clock() {
    let page = Page::blank();
    page.server.with(|site| site.script = scripts::NOTE_ERRORS.into());
    page.visit("");
    page.win_round_for_bee();
    page.expect_board(".........");
    page.expect_rounds([1, 0]);
    page.expect_turn("sunflower");
}

#[test]
fn the_pause_lasts_three_seconds_and_survives_a_reload() {
    let page = Page::open("");
    page.win_round_for_bee();
    page.reload();
    page.elapse(2999);
    page.expect(PHASE, "round-over");
    page.elapse(3000);
    page.expect(PHASE, "playing");
    page.expect_rounds([1, 0]);
}

#[test]
fn a_stale_timer_does_not_clear_the_next_finished_round() {
    let page = Page::open("");
    page.win_round_for_bee();
    // From here on no timer is held, so only the first round's can run.
    page.js("window.setTimeout = ((set) => (run, delay) => delay ? 0 : set(run))(setTimeout), 0");
    page.press("Next round");
    page.win_round_for_bee();
    page.elapse(10_000);
    page.expect(PHASE, "round-over");
    page.expect_rounds([2, 0]);
}

#[test]
fn settings_turn_off_the_clearing_and_show_letters() {
    let page = Page::open("");
    page.press("Settings");
    page.press("Start the next round");
    page.press("Show X and O");
    page.reload();
    page.win_round_for_bee();
    page.elapse(10_000);
    page.expect("$$('[data-square]').map((square) => square.textContent).join('')", "XXXOO");
}

#[test]
fn undo_goes_back_to_the_start_but_not_into_a_decided_round() {
    let page = Page::open("");
    page.play("5 1");
    page.press("Undo");
    page.expect_board("....b....");
    page.expect_status("taken back");
    page.press("Undo");
    page.expect_board(".........");
    page.expect("document.activeElement.matches('[data-bar] [aria-disabled]')", true);
    page.win_round_for_bee();
    page.press("Next round");
    page.expect_turn("sunflower");
    page.expect("$$('[data-bar] [aria-disabled]').map((button) => button.textContent)", ["Undo"]);
    page.expect_rounds([1, 0]);
}

#[test]
fn the_game_plays_on_when_a_translator_swaps_its_text() {
    let page = Page::open_with(
        "new MutationObserver(() => {
            const walker = document.createTreeWalker(document.querySelector('[data-phase]') ?? new Text(), 4), texts = [];
            while (walker.nextNode()) texts.push(walker.currentNode);
            for (const text of texts.filter((text) => text.data && !text.parentElement.closest('font'))) {
                text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
            }
        }).observe(document, { childList: true, subtree: true });",
        "?opponent=human",
    );
    page.expect_count("h1 > .title > font", 1);
    page.rename("bee", "Ada");
    page.play("5 5");
    page.press("Undo");
    page.win_tournament_for_bee();
    page.expect_text("h1", "Ada is champion");
    page.expect_text("[data-seat=bee] [data-tournaments]", "1");
    page.press("Record");
    page.expect_text("dialog", "Ada");
}

#[test]
fn a_double_tap_on_a_square_is_one_move_and_no_zoom() {
    let page = Page::blank();
    page.emulate_screen((390, 780), 2);
    page.devtools("Emulation.setTouchEmulationEnabled", serde_json::json!({ "enabled": true }));
    page.visit("");
    let finger = page
        .js("(({ x, y }) => [{ x: x + 40, y: y + 40 }])($('[data-square=\"5\"]').getBoundingClientRect())");
    for _ in 0..2 {
        page.devtools(
            "Input.dispatchTouchEvent",
            serde_json::json!({ "type": "touchStart", "touchPoints": finger }),
        );
        page.devtools(
            "Input.dispatchTouchEvent",
            serde_json::json!({ "type": "touchEnd", "touchPoints": [] }),
        );
    }
    page.expect_status("taken");
    page.expect_board("....b....");
    page.expect("visualViewport.scale", 1);
}
