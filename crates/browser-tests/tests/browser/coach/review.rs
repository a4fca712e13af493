use browser_tests::{Key, PHASE, Page, saves, scripts};

const LOST_AT_TWO: &str = "1 2 5 9 7 4 3";

#[test]
fn in_any_browser_a_review_finds_the_slip_lets_the_player_retry_and_changes_no_score() {
    let page = Page::open("");
    page.play(LOST_AT_TWO);
    let stored = page.stored();
    page.press("Review");
    page.expect("$('.slip')?.dataset.square", "2");
    page.expect("$$('[data-mistake]').map((move) => move.dataset.ply)", ["2"]);
    page.expect_status("Player 2 gave the round away");
    page.elapse(10_000);
    page.press("Next move");
    page.expect_board("bs..b....");
    page.press("Key move");
    page.press("Try again");
    page.expect_board("b........");
    page.expect_count("[data-square]:focus", 1);
    page.expect_count(".advised", 0);
    page.play("3");
    page.expect_status("Not quite");
    page.press("Show me");
    page.expect("$('.advised')?.dataset.square", "5");
    page.keys("5");
    page.expect_status("Yes");
    page.expect("document.activeElement == document.body", false);
    assert_eq!(page.stored(), stored);

    page.keys(&Key::Escape);
    page.expect_board("bsbsb.b.s");
    page.elapse(3000);
    page.expect(PHASE, "playing");
    page.expect_rounds([1, 0]);
}

#[test]
fn the_list_the_keys_and_a_side_line_move_one_board_and_no_control() {
    let page = Page::blank();
    page.visit_with_store(&saves::rounds("classic", &[LOST_AT_TWO]), "");
    page.press("Review");
    page.expect_count(".coach-card", 1);
    let places = "$$('.stage, [data-bar], [data-bar] .icon-only').map((each) => JSON.stringify(each.getBoundingClientRect()))";
    let at_first = page.js(places);
    page.expect("$$('[data-accuracy]').map((side) => side.dataset.accuracy)", ["100", "0"]);
    page.click("[data-ply='4']");
    page.expect_board("bs..b...s");
    page.keys(&Key::Left);
    page.expect("$('[aria-current=step]:focus')?.dataset.ply", "3");
    page.keys(&Key::End);
    page.expect_board("bsbsb.b.s");
    page.keys(&Key::Home);
    page.play("5 2");
    page.expect_status("Ben: a blunder");
    page.expect_count(".best-move", 3);
    page.js("$('.best-move').dispatchEvent(new PointerEvent('pointerenter'))");
    page.expect("$('.pointed')?.dataset.square", "1");
    assert_eq!(page.js(places), at_first);
    page.press("Play on from here");
    page.play("1");
    page.expect_board("bs..b...s");
    page.press("Back to the round");
    page.expect_board(".........");
    page.press("Next round");
    page.expect(PHASE, "playing");
    page.expect_rounds([1, 0]);
}

#[test]
fn an_earlier_round_is_reviewed_during_a_later_one_and_the_chart_seeks() {
    let page = Page::blank();
    page.visit_with_store(&saves::rounds("classic", &[LOST_AT_TWO, "1 5 9 2 8 7 3 6 4", "5"]), "");
    page.press("Review");
    page.expect_status("no mistake");
    page.js("$('.round-picker').focus()");
    page.keys(&Key::Up);
    page.expect_status("Ben gave the round away");
    page.js("$('.chart input').focus()");
    page.keys(&Key::Right);
    page.expect_board("bs..b....");
    page.keys(&Key::Escape);
    page.expect_board("....b....");
}

#[test]
fn a_slow_review_shows_progress_and_rests_while_the_tab_is_hidden() {
    let page = Page::open_with(scripts::HOLD_QUESTIONS, "");
    page.play(LOST_AT_TWO);
    page.press("Review");
    // Each step takes nearly all the patience that the page has for one.
    for step in 1..=3 {
        page.expect("asked", step);
        page.elapse(14_000);
        page.js("release()");
    }
    page.expect("[asked, $('progress').value > 0]", [4.into(), serde_json::Value::from(true)]);

    let hide = |hidden: bool| {
        page.js(&format!(
            "Object.defineProperty(document, 'hidden', {{ value: {hidden}, configurable: true }}),
            dispatchEvent(new Event('visibilitychange'))"
        ))
    };
    page.js("engine.terminate = () => window.ended = true, 0");
    hide(true);
    page.expect("window.ended", true);
    assert_eq!(page.js("asked"), 4);
    hide(false);
    page.expect("asked", 5);
    page.expect("release(), $$('.slip').length", 1);
}

#[test]
fn a_link_opens_any_round_or_names_its_fault_and_disturbs_no_game() {
    let page = Page::open("");
    page.play("5");
    let stored = page.stored();
    page.js("location.hash = 'round=classic-1-1'");
    page.expect_alert("Move 2 of the link is on a square that is taken");
    page.js("location.hash = 'round=classic-1-2-3'");
    page.expect_board("bsb......");
    page.reload();
    page.expect_count("[data-ply]", 3);
    page.js("delete Navigator.prototype.share, navigator.clipboard.writeText = async (text) => window.copied = text, 0");
    page.press("Share");
    page.expect("window.copied?.split('#')[1]", "round=classic-1-2-3");
    page.press("Done");
    page.expect_board("....b....");
    page.expect("location.hash", "");
    assert_eq!(page.stored(), stored);
}

#[test]
fn a_finished_tournament_is_reviewed_from_the_record_and_gives_puzzles() {
    let page = Page::open("");
    page.win_tournament_for_bee();
    page.press("New tournament");
    page.reload();
    page.press("Record");
    page.click("[data-result] .review");
    page.expect_count(".round-picker option", 3);
    page.expect_count(".slip", 1);
    page.reload();
    page.expect_count(".round-picker option", 3);
    page.open_puzzle("2027-01-04T12:00");
    page.solve_puzzle();
    page.press("More puzzles");
    page.expect_text(".detail", "From a lost round");
}
