//! What a screen reader is told.

use model::changes::Action;

use crate::{
    table::view::{ActionBarView, Scene, reading},
    tests::tab::{Tab, english},
};

fn narration(tab: &Tab) -> String {
    english(&ActionBarView::of(&tab.table).narration)
}

#[test]
fn a_move_is_announced_with_what_the_next_small_board_holds() {
    let mut tab = Tab::open("rules=ultimate");
    tab.play("53");
    assert!(narration(&tab).ends_with("Play in the top right board. The board is empty."));
    tab.play("35 55 51 15");
    let holds = "Play in the centre board. The bee has top right, centre. The sunflower has top left.";
    assert!(narration(&tab).ends_with(holds), "{}", narration(&tab));
}

#[test]
fn the_computers_reply_follows_the_players_own_move() {
    let mut tab = Tab::open("opponent=easy");
    tab.play("5");
    tab.act(Action::Reply(tab.table.game().revision, 1.try_into().unwrap()));
    assert_eq!(narration(&tab), "Player 1 played centre. Easy computer played top left. Player 1’s turn.");
}

#[test]
fn vanishing_names_the_mark_that_then_goes() {
    let mut tab = Tab::open("rules=vanishing");
    tab.play("8 5 1 3 7");
    assert!(!narration(&tab).contains("vanish"));
    tab.play("9");
    assert!(narration(&tab).ends_with("Next to vanish: bottom middle."));
    tab.play("2");
    assert!(narration(&tab).contains("bottom middle vanished"));
}

#[test]
fn with_a_choice_of_boards_the_one_in_focus_is_read() {
    let mut tab = Tab::open("rules=ultimate");
    tab.play("53 35 52 25 51 15");
    let scene = Scene::of(&tab.table);
    assert_eq!(
        english(&reading::position(&scene, scene.grids.get(2), false)),
        "Won by bee: centre board. Play in any open board. The top right board, in play. The sunflower has centre."
    );
}
