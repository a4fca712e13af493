use browser_tests::{PHASE, Page, scripts};

const FREE: &str = "[data-square]:not([aria-disabled])";

#[test]
fn it_plays_tournaments_under_all_rules_and_each_level_has_its_own_record() {
    let page = Page::open("?opponent=expert");
    for rules in ["classic", "vanishing", "ultimate"] {
        page.visit(&format!("?rules={rules}"));
        page.expect_names(["Player 1", "Expert computer"]);
        let bees_turn = "$('[data-phase]').dataset.turn != 'sunflower'";
        // Some moves, and then the rest by resignation, as Ultimate is long.
        for _ in 0..3 {
            page.expect(bees_turn, true);
            if page.js(PHASE) == "playing" {
                page.click(FREE);
            }
        }
        while page.js(PHASE) != "champion" {
            page.expect(bees_turn, true);
            match page.js(PHASE).as_str() {
                Some("round-over") => {
                    page.press("Next round");
                    page.expect(PHASE, "playing");
                }
                Some("playing") => page.resign(),
                _ => {}
            }
        }
        page.expect_rounds([0, 3]);
    }
    page.expect_tournaments([0, 3]);
    page.visit("?opponent=easy");
    page.expect_names(["Player 1", "Easy computer"]);
    page.expect_tournaments([0, 0]);
}

#[test]
fn its_answer_is_dropped_after_undo_or_resign() {
    let page = Page::open_with(scripts::HOLD_QUESTIONS, "?opponent=medium&rules=ultimate");
    page.play("55");
    page.expect("asked", 1);
    page.press("Undo");
    page.js("release(), 0");
    page.play("19");
    page.expect("asked", 2);
    page.js("release(), 0");
    page.expect("$$('[data-mark=sunflower]').map((square) => square.dataset.square[0])", ["9"]);

    page.click(FREE);
    page.resign();
    page.js("release(), 0");
    page.expect_rounds([0, 1]);
    page.press("Next round");
    page.expect("asked", 4);
    page.js("release(), 0");
    page.expect_turn("bee");
    page.expect_count("[data-mark]", 1);
}

#[test]
fn it_opens_its_rounds_exactly_once_across_reloads() {
    let page = Page::open_with(scripts::HOLD_QUESTIONS, "?opponent=easy");
    page.resign();
    page.press("Next round");
    page.reload();
    page.expect("asked", 1);
    page.js("release(), 0");
    page.expect_turn("bee");
    page.reload();
    page.expect_count("[data-mark]", 1);
    page.expect("asked", 0);
}

#[test]
fn any_browser_a_failed_worker_is_reported_and_can_be_retried() {
    let page = Page::open("?opponent=expert&rules=ultimate");
    page.play("55");
    for missing in ["worker-", "worker_bg", "weights"] {
        page.server.with(|site| site.missing = Some(missing));
        page.reload();
        page.press("Undo");
        page.play("55");
        page.expect_alert("could not start");
        page.expect_count("[data-mark]", 1);
        page.server.with(|site| site.missing = None);
        page.press("Retry");
        page.expect_count("[data-mark=sunflower]", 1);
        page.expect_count(".notice", 0);
    }
}

#[test]
fn a_worker_that_never_answers_is_given_up_on() {
    let page = Page::open_with(scripts::HOLD_QUESTIONS, "?opponent=easy");
    page.play("5");
    page.expect("asked", 1);
    page.elapse(15_000);
    page.expect_alert("stopped thinking");
}
