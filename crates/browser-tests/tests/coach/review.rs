use browser_tests::{Key, PHASE, Page, saves, scripts};

const LOST_AT_TWO: &str = "1 2 5 9 7 4 3";

/// At move 52 the second player had four ways to force a win, and took none.
const FOUR_WINS_MISSED: &str = "84 44 48 88 82 26 66 61 16 64 41 13 35 56 68 83 36 62 29 94 43 34 47 77 72 22 \
    28 86 67 73 31 14 46 65 54 49 99 93 39 92 23 59 97 79 91 15 57 71 19 95 53 69 98 81 17 76 55 25 89 24 45 12 \
    87 85 18";

#[test]
fn in_any_browser_a_review_finds_the_slip_lets_the_player_retry_and_changes_no_score() {
    let page = Page::open("");
    page.play(LOST_AT_TWO);
    let stored = page.stored();
    page.press("Review");
    page.expect("$('.slip')?.dataset.square", "2");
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
    page.expect("$('.advised')?.dataset.square", "5");
    page.press("Try again");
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
fn each_forced_win_is_accepted_and_no_control_moves() {
    let page = Page::blank();
    page.visit_with_store(&saves::rounds("ultimate", &[FOUR_WINS_MISSED]), "");
    page.press("Review");
    page.expect_count(".coach-card", 1);
    let places =
        "$$('.stage, .controls .button').map((each) => JSON.stringify(each.getBoundingClientRect()))";
    let at_first = page.js(places);
    // In stages, as a busy machine takes longer over the whole than one wait allows.
    for percent in [20, 40, 60, 80, 90, 100] {
        page.expect(&format!("($('progress')?.value ?? 100) >= {percent}"), true);
    }
    page.expect_text("h1", "move 52 of 65");
    page.expect_text(".detail", "Estimated chance");
    page.expect_text(".chart", "Who was ahead");
    for square in ["75", "76", "98"] {
        page.press("Try again");
        page.expect_status("Find a better move");
        page.play(square);
        page.expect_status("Yes");
        assert_eq!(page.js(places), at_first);
    }
    page.press("Next round");
    page.expect(PHASE, "playing");
}

#[test]
fn an_earlier_round_is_reviewed_during_a_later_one_and_the_chart_seeks() {
    let page = Page::blank();
    page.visit_with_store(&saves::rounds("classic", &[LOST_AT_TWO, "1 5 9 2 8 7 3 6 4", "5"]), "");
    page.press("Review");
    page.expect_status("Nobody gave");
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
