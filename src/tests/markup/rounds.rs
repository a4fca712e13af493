//! Moves, results and resigning.

use super::steps::*;
use crate::tests::tab::Tab;

#[test]
fn a_taken_square_is_refused_and_the_turn_is_kept() {
    let mut tab = Tab::open("");
    tab.play("5 5");
    assert_says(&tab, "[role=status] .message", "taken. Choose another");
    assert_eq!(turn(&tab), "sunflower");
    assert_eq!(squares(&tab, "[data-square][aria-disabled=true]:not([disabled])"), "5");
}

#[test]
fn squares_are_labelled_and_moves_and_results_announced() {
    let mut tab = Tab::open("");
    tab.play("1");
    assert_status(&tab, "Player 1 played top left. Player 2’s turn.");
    assert_eq!(values(&tab, "[data-square='1']", "aria-label"), "Square 1, top left, bee, last move");
    assert_eq!(values(&tab, "[data-square='2']", "aria-label"), "Square 2, top middle, empty");
    tab.play("4 2 5 3");
    assert_status(&tab, "Player 1 played top right. Player 1 wins the round: 1 to 0.");
}

#[test]
fn a_full_board_is_a_win_with_a_line_and_a_draw_without() {
    let mut tab = Tab::open("");
    tab.play("1 2 3 4 5 6 8 7 9");
    assert_eq!(rounds(&tab), "1 0");
    assert_eq!(squares(&tab, ".winning"), "1 5 9");
    tab.press("Next round");
    tab.play(DRAW);
    assert_says(&tab, "h1", "draw");
    assert_eq!(rounds(&tab), "1 0");
}

#[test]
fn two_lines_at_once_win_one_round_and_both_show() {
    let mut tab = Tab::open("");
    tab.play("2 5 3 6 4 8 7 9 1");
    assert_eq!(count(&tab, ".lines path"), 2);
    assert_eq!(rounds(&tab), "1 0");
}

#[test]
fn resign_asks_once_and_gives_the_round_away() {
    let mut tab = Tab::open("opponent=human");
    tab.play("5");
    tab.press("Resign");
    tab.press("Keep playing");
    assert_eq!(rounds(&tab), "0 0");
    tab.press("Resign");
    assert_status(&tab, "do you give up");
    tab.press("Resign");
    assert_eq!(count(&tab, "[data-safe]"), 0);
    assert_status(&tab, "Player 2 resigned");
    assert_eq!(rounds(&tab), "1 0");
}

#[test]
fn a_resignation_that_crowned_a_champion_is_brought_back_and_counts_no_win() {
    let store = SharedStore::default();
    let mut tab = open_on(&store, "");
    for round in ["1 4 2 5 3", "4 1 5 2 9 3"] {
        tab.play(round);
        tab.press("Next round");
    }
    tab.play("5");
    tab.press("Resign");
    tab.press("Resign");
    assert_eq!(tournaments(&tab), "1 0");
    assert_eq!(count(&tab, ".petals, .crowning"), 2);

    let mut tab = open_on(&store, "");
    tab.press("Bring back");
    assert_eq!(board(&tab), "....b....");
    assert_eq!(tournaments(&tab), "0 0");
    tab.play("2 1 3 9");
    assert_eq!(tournaments(&open_on(&store, "")), "1 0");
}
