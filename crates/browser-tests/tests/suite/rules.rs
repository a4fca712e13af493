use browser_tests::{DRAW, Key, PHASE, Page, saves};

const PLAYABLE: &str =
    "$$('[data-square]:not([aria-disabled])').map((square) => square.dataset.square).join(' ')";

#[test]
fn vanishing_wilts_the_oldest_mark_and_then_removes_it() {
    let page = Page::open("?rules=vanishing");
    page.play("1 5 2 3 7 9");
    page.expect_count("[data-square='1'].wilting[aria-label*=wilting]", 1);
    page.play("1");
    page.expect_status("taken");
    // 1, 4 and 7 would be a line, but 1 leaves first.
    page.play("4");
    page.expect_status("top left vanished");
    page.reload();
    page.expect_board(".bsbs.b.s");
    page.expect_turn("sunflower");
    page.press("Undo");
    page.expect_board("bbs.s.b.s");
}

#[test]
fn ultimate_shows_where_to_play_and_refuses_elsewhere() {
    let page = Page::open("?rules=ultimate");
    page.expect_count(".grid.open", 9);
    page.play("53");
    page.expect(PLAYABLE, "31 32 33 34 35 36 37 38 39");
    page.expect_count("[data-square='53'].last", 1);
    page.expect_status("Play in the top right board");
    page.play("11");
    page.expect_text(".message", "cannot play there");

    page.play("35 52 25 51");
    page.expect_count(".claim.bee", 1);
    page.play("15");
    page.expect_status("any open board");
    page.expect_count(".grid.open", 8);
}

#[test]
fn any_browser_ultimate_is_one_tab_stop_whose_focus_shows_the_next_board() {
    let page = Page::open("?rules=ultimate");
    page.keys(&[Key::Right; 6].map(char::from).iter().collect::<String>());
    page.keys(&Key::Down);
    page.expect("document.activeElement.dataset.square", "26");
    page.expect_count("[data-square][tabindex='0']", 1);
    page.expect("$$('.grid').map((grid) => +grid.matches('.next')).join('')", "000001000");
    // A digit plays in the open board, and two choose when all are open.
    page.keys("265");
    page.expect("$$('[data-mark]').map((square) => square.dataset.square)", ["26", "65"]);
}

#[test]
fn a_round_of_ultimate_is_won_by_three_boards() {
    let (page, moves) = (Page::open("?rules=ultimate"), saves::ultimate_round());
    moves.iter().for_each(|square| page.play(&square.to_string()));
    page.expect(PHASE, "round-over");
    page.elapse(10_000);
    page.expect_count(".lines path", 1);
    page.expect_rounds(if moves.len() % 2 == 1 { [1, 0] } else { [0, 1] });
}

#[test]
fn two_draws_offer_a_tiebreak_until_the_next_move() {
    let page = Page::open("");
    page.play(DRAW);
    page.expect_text(".offer", "Review");
    page.press("Next round");
    page.play(DRAW);
    page.elapse(3000);
    page.expect_board(".........");
    page.expect_status("Break the tie");
    page.expect_text(".detail", "Classic");
    page.play(DRAW.split_at(1).0);
    page.expect_text(".offer", "Review");
    page.play(DRAW.split_at(1).1);
    page.press("Play Vanishing");
    page.reload();
    page.expect_text(".detail", "Vanishing");
    page.win_tournament_for_bee();
    page.press("New tournament");
    page.expect_text(".detail", "Classic");
}
