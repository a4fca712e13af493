//! The computer's turn, and hints.

use super::steps::*;
use crate::tests::tab::Tab;

#[test]
fn a_click_while_it_thinks_is_refused() {
    let mut tab = Tab::open("opponent=medium");
    tab.play("5 1");
    assert_status(&tab, "computer’s turn");
    assert_eq!(board(&tab), "....b....");
    answer(&mut tab);
    wait(&mut tab);
    assert_eq!(turn(&tab), "bee");
    assert_eq!(count(&tab, "[data-mark]"), 2);
    tab.press("Undo");
    assert_eq!(board(&tab), ".........");
}

#[test]
fn its_answer_waits_while_resign_is_asking() {
    let mut tab = Tab::open("opponent=easy");
    tab.play("5");
    tab.press("Resign");
    answer(&mut tab);
    wait(&mut tab);
    assert_status(&tab, "do you give up");
    assert_eq!(board(&tab), "....b....");
    tab.press("Keep playing");
    wait(&mut tab);
    assert_eq!(count(&tab, "[data-mark=sunflower]"), 1);
}

#[test]
fn no_petals_fall_when_the_computer_wins() {
    let mut tab = Tab::open("opponent=medium");
    for _ in 0..3 {
        wait(&mut tab);
        tab.press("Resign");
        tab.press("Resign");
    }
    assert_eq!(phase(&tab), "champion");
    assert_eq!(count(&tab, ".petals, .crowning"), 0);
}

#[test]
fn a_hint_marks_a_best_move_with_its_reason_until_the_next_move() {
    let mut tab = Tab::open("");
    for (moves, square, reason) in [("1 5 2", "3", "blocks"), ("9", "3", "wins the round")] {
        tab.play(moves);
        assert_eq!(count(&tab, ".advised"), 0);
        tab.press("Hint");
        answer(&mut tab);
        assert_eq!(squares(&tab, ".advised"), square);
        assert_status(&tab, reason);
    }
}
