use browser_tests::{Page, saves};

#[test]
fn an_ultimate_hint_draws_its_reason() {
    let page = Page::blank();
    page.visit_with_store(&saves::table("ultimate", &saves::ultimate_round()[..24]), "");
    page.press("Hint");
    page.expect_count(".advised", 1);
    page.expect_count(".grid.cited", 1);
}

#[test]
fn the_helper_shows_the_threat_and_follows_its_player_to_the_other_seat() {
    let page = Page::open("");
    page.press("Settings");
    page.press("Player 2");
    page.press("Close");
    page.play("1 5 2 9");
    page.expect_status("Are you sure?");
    page.expect("$('.threat').dataset.square", "3");
    page.press("Play it");
    page.expect_board("bb..s...s");

    page.press("New game");
    page.fill("[name=bee]", "Player 2");
    page.fill("[name=sunflower]", "Player 1");
    page.press("Vanishing");
    page.press("Start");
    page.expect_turn("bee");
    page.play("5 1 9 2 4");
    page.expect_status("Are you sure?");
}
