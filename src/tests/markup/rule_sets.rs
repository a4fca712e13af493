//! What Vanishing, Ultimate and the tiebreak show.

use super::steps::*;
use crate::tests::tab::Tab;

#[test]
fn vanishing_wilts_the_oldest_mark_and_then_removes_it() {
    let store = SharedStore::default();
    let mut tab = open_on(&store, "rules=vanishing");
    tab.play("1 5 2 3 7 9");
    assert_eq!(squares(&tab, ".wilting[aria-label*=wilting]"), "1");
    tab.play("1");
    assert_status(&tab, "taken");
    // 1, 4 and 7 would be a line, but 1 leaves first.
    tab.play("4");
    assert_status(&tab, "top left vanished");

    let mut tab = open_on(&store, "");
    assert_eq!(board(&tab), ".bsbs.b.s");
    assert_eq!(turn(&tab), "sunflower");
    tab.press("Undo");
    assert_eq!(board(&tab), "bbs.s.b.s");
}

#[test]
fn ultimate_shows_where_to_play_and_refuses_elsewhere() {
    let mut tab = Tab::open("rules=ultimate");
    assert_eq!(count(&tab, ".grid.open"), 9);
    tab.play("53");
    assert_eq!(squares(&tab, "[data-square]:not([aria-disabled])"), "31 32 33 34 35 36 37 38 39");
    assert_eq!(squares(&tab, "[data-square].last"), "53");
    assert_status(&tab, "Play in the top right board");
    tab.play("11");
    assert_says(&tab, ".message", "cannot play there");

    tab.play("35 52 25 51");
    assert_eq!(count(&tab, ".claim.bee"), 1);
    tab.play("15");
    assert_status(&tab, "any open board");
    assert_eq!(count(&tab, ".grid.open"), 8);
}

#[test]
fn a_round_of_ultimate_is_won_by_three_boards_and_stays_on_show() {
    let mut tab = Tab::open("rules=ultimate");
    tab.play("51 15 52 25 53 35 47 74 48 84 49 96 61 16 65 14");
    assert_eq!(phase(&tab), "playing");
    tab.play("69");
    wait(&mut tab);
    assert_eq!(phase(&tab), "round-over");
    assert_eq!(count(&tab, ".lines path"), 1);
    assert_eq!(rounds(&tab), "1 0");
}

#[test]
fn two_draws_offer_a_tiebreak_until_the_next_move() {
    let store = SharedStore::default();
    let mut tab = open_on(&store, "");
    tab.play(DRAW);
    assert!(!tab.buttons().contains(&"Play Vanishing".into()));
    assert_says(&tab, "[data-bar]", "Review");
    tab.press("Next round");
    tab.play(DRAW);
    wait(&mut tab);
    assert_eq!(board(&tab), ".........");
    assert_status(&tab, "Break the tie");
    assert_says(&tab, ".detail", "Classic");
    let (first_move, rest) = DRAW.split_at(1);
    tab.play(first_move);
    assert!(!tab.buttons().contains(&"Play Vanishing".into()));
    assert_says(&tab, "[data-bar]", "Review");
    tab.play(rest);
    tab.press("Play Vanishing");

    let mut tab = open_on(&store, "");
    assert_says(&tab, ".detail", "Vanishing");
    for (round, way_on) in
        [("4 1 5 2 9 3", "Next round"), ("1 4 2 5 3", "Next round"), ("4 1 5 2 9 3", "New tournament")]
    {
        tab.play(round);
        tab.press(way_on);
    }
    assert_says(&tab, ".detail", "Classic");
}
