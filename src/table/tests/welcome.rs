use model::{
    changes::Action,
    games::{Controller, Mode},
};
use rules::{Cell, Level};

use crate::{
    table::{Arrival, Dialog, Effect, Intent, Notice, Screen, history},
    tests::tab::Tab,
};

const OFFER: [&str; 3] = ["Play the computer", "Play a friend", ""];
const MEDIUM: Controller = Controller::Computer(Level::Medium);

fn first_visit(arrival: Arrival) -> Tab {
    let mut tab = Tab::open("");
    tab.send(Intent::Arrived(Arrival { is_first_visit: true, ..arrival }));
    tab
}

#[test]
fn two_people_just_play_and_the_offer_goes_for_good_with_the_second_move() {
    let mut tab = first_visit(Arrival::default());
    assert_eq!(tab.buttons()[3..], OFFER);
    tab.play("5");
    assert_eq!(tab.buttons()[3..], OFFER);
    tab.play("1");
    tab.press("Undo");
    assert_eq!(tab.buttons()[3..], ["Undo", "Hint", "Resign"]);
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
    tab.act(Action::Start(tab.setup()));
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
