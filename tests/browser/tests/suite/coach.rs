use browser_tests::{PHASE, Page, saves};

#[test]
fn a_hint_marks_a_best_move_with_its_reason_until_the_next_move() {
    let page = Page::open("");
    for (moves, square, reason) in [("1 5 2", "3", "blocks"), ("9", "3", "wins the round")] {
        page.play(moves);
        page.expect_count(".advised", 0);
        page.press("Hint");
        page.expect("$('.advised')?.dataset.square", square);
        page.expect_status(reason);
    }
}

#[test]
fn a_review_finds_the_slip_lets_the_player_retry_and_changes_no_score() {
    let page = Page::open("");
    page.play("1 2 5 9 7 4 3");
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
    page.play("5");
    page.expect_status("Yes");
    assert_eq!(page.stored(), stored);

    page.press("Done");
    page.expect(PHASE, "round-over");
    page.elapse(3000);
    page.expect(PHASE, "playing");
    page.expect_rounds([1, 0]);
}

#[test]
fn a_review_of_ultimate_gives_estimates() {
    let page = Page::blank();
    page.visit_with_store(&saves::table("ultimate", &saves::ultimate_round()), "");
    page.press("Review");
    page.expect_text(".detail", "Estimated chance");
    page.expect_count(".chart", 1);
}

#[test]
fn the_helper_asks_its_seat_once_before_a_losing_move() {
    let page = Page::open("");
    page.press("Settings");
    page.press("Player 2");
    page.press("Close");
    page.play("1 5 2 9");
    page.expect_status("Are you sure?");
    page.expect_board("bb..s....");
    page.press("Think again");
    page.play("9");
    page.expect_board("bb..s...s");

    // The sunflower may insist, and the bee is not asked.
    page.press("Undo");
    page.play("4");
    page.press("Play it");
    page.play("9");
    page.expect_board("bb.ss...b");
}
