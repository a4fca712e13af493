use model::games::{Controller, Mode};
use rules::{Cell, Level, Rules};

use crate::{
    table::{Arrival, Dialog, Effect, Intent, Notice, Screen, history, view::rule_tabs, welcome},
    tests::tab::Tab,
};

const OFFER: [&str; 2] = ["Play the computer", "Play a friend"];
const MEDIUM: Controller = Controller::Computer(Level::Medium);

fn first_visit(arrival: Arrival) -> Tab {
    let mut tab = Tab::open("");
    tab.send(Intent::Arrived(Arrival { is_first_visit: true, ..arrival }));
    tab
}

#[test]
fn two_people_just_play_and_the_offer_goes_for_good_with_the_second_move() {
    let mut tab = first_visit(Arrival::default());
    assert_eq!(tab.buttons(), OFFER);
    tab.play("5");
    tab.press("Undo");
    tab.play("5");
    assert_eq!((tab.plies(), &tab.buttons()[..2]), (1, &OFFER.map(String::from)[..]));
    tab.play("1");
    tab.press("Undo");
    assert_eq!(tab.buttons(), ["Undo", "Hint", "Resign"]);
}

#[test]
fn the_computer_takes_the_empty_seat_and_answers_the_visitors_move() {
    let mut tab = first_visit(Arrival::default());
    tab.play("5");
    tab.press("Play the computer");
    assert_eq!((tab.plies(), tab.table.game().mover(), tab.table.is_welcoming), (1, Some(MEDIUM), false));
}

#[test]
fn a_friend_can_be_asked_for_and_a_game_of_ones_own_ends_the_offer() {
    let mut tab = first_visit(Arrival::default());
    tab.press("Play a friend");
    assert!(matches!(tab.table.game().mode, Mode::Friend(_)) && !tab.table.is_welcoming);

    let mut tab = first_visit(Arrival::default());
    tab.send(Intent::Started);
    assert!(!tab.table.is_welcoming);
}

#[test]
fn presses_that_came_before_the_game_had_loaded_count() {
    let early = Arrival { early_tap: Some(Cell::Centre), early_opponent: Some(MEDIUM), ..Arrival::default() };
    let tab = first_visit(early);
    assert_eq!((tab.plies(), tab.table.game().mover()), (1, Some(MEDIUM)));
}

#[test]
fn a_reload_returns_to_a_screen_but_not_to_a_dialog_or_a_review_of_nothing() {
    let after_reload = |moves: &str, intent: Intent| {
        let (mut before, mut after) = (Tab::open(""), Tab::open(""));
        before.send(intent);
        after.play(moves);
        after.send(Intent::Arrived(Arrival {
            left_open: history::open_name(&before.table).map(Into::into),
            ..Arrival::default()
        }));
        (after.table.screen, after.table.dialog)
    };
    assert_eq!(after_reload("", Intent::Show(Screen::Puzzle)), (Screen::Puzzle, None));
    assert_eq!(after_reload("1 4 2 5 3", Intent::Show(Screen::Review)), (Screen::Review, None));
    assert_eq!(after_reload("1", Intent::Show(Screen::Review)), (Screen::Table, None));
    assert_eq!(after_reload("", Intent::Open(Dialog::Settings)), (Screen::Table, None));
}

#[test]
fn retry_never_reloads_a_game_that_is_only_in_memory() {
    let mut tab = Tab::open("");
    assert!(tab.table.saved.error.is_some());
    tab.send(Intent::Accept(Notice::LazyFailed));
    assert!(!tab.effects.contains(&Effect::ReloadIfOutdated));
}

#[test]
fn the_offer_outlasts_a_reload_but_only_for_the_game_that_it_was_made_in() {
    let mut tab = first_visit(Arrival::default());
    tab.play("5");
    let welcomed = welcome::game(&tab.table);
    tab.send(Intent::Arrived(Arrival { welcomed, ..Arrival::default() }));
    assert!(tab.table.is_welcoming);
    tab.send(Intent::Arrived(Arrival { welcomed: Some("another".into()), ..Arrival::default() }));
    assert!(!tab.table.is_welcoming);
}

#[test]
fn each_rule_set_is_one_press_away_until_the_first_move() {
    let mut tab = first_visit(Arrival::default());
    assert_eq!(tab.message(), "Choose a square. Three in a row wins.");
    for (place, rules) in [(2, Rules::Ultimate), (0, Rules::Classic), (1, Rules::Vanishing)] {
        let (_, intent) = rule_tabs(tab.table.data()).unwrap()[place].clone();
        tab.send(intent.unwrap());
        assert_eq!((tab.setup().rules, &tab.buttons()[..2]), (rules, &OFFER.map(String::from)[..]));
    }
    assert!(tab.message().contains("three marks"));
    tab.play("5");
    assert!(rule_tabs(tab.table.data()).is_none());
}
