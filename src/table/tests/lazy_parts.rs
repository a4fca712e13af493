//! What the table does when a lazy part does not come.

use crate::{
    table::{Dialog, Intent, LazyPart, Notice, Screen, lazy_parts, notice, subscriptions, view::ClockView},
    tests::tab::Tab,
};

fn says_it_failed(tab: &Tab) -> bool {
    notice::standing(&tab.table).contains(&Notice::LazyFailed)
}

#[test]
fn the_computer_replies_while_a_screen_has_failed() {
    let mut tab = Tab::open("opponent=easy");
    tab.send(Intent::Show(Screen::Puzzle));
    tab.send(Intent::LazyFailed(LazyPart::Puzzle));
    tab.play("5");
    assert!(subscriptions::request(&tab.table).is_some() && says_it_failed(&tab));
}

#[test]
fn the_clock_runs_while_a_dialog_has_failed() {
    let mut tab = Tab::open("clock=30");
    tab.send(Intent::Open(Dialog::Settings));
    tab.send(Intent::LazyFailed(LazyPart::Settings));
    tab.play("5");
    assert!(ClockView::of(&tab.table, rules::Seat::Sunflower).unwrap().is_running);
}

#[test]
fn a_part_that_comes_after_all_takes_its_notice_away() {
    let mut tab = Tab::open("");
    tab.send(Intent::Show(Screen::Puzzle));
    tab.send(Intent::LazyFailed(LazyPart::Puzzle));
    tab.send(Intent::LazyArrived(LazyPart::Puzzle));
    assert_eq!((tab.table.screen, says_it_failed(&tab)), (Screen::Puzzle, false));
}

#[test]
fn one_failure_holds_up_no_other_part() {
    let mut tab = Tab::open("");
    tab.send(Intent::Open(Dialog::Record));
    tab.send(Intent::LazyFailed(LazyPart::Record));
    tab.send(Intent::Invited(Some("#friend=".into())));
    assert_eq!(lazy_parts::awaited(&tab.table), [LazyPart::Friend]);
}

#[test]
fn a_dismissed_failure_stays_away_until_another_press_fails() {
    let mut tab = Tab::open("");
    tab.send(Intent::Invited(Some("#friend=".into())));
    tab.send(Intent::LazyFailed(LazyPart::Friend));
    tab.send(Intent::Dismiss(Notice::LazyFailed));
    assert!(lazy_parts::awaited(&tab.table).is_empty() && !says_it_failed(&tab));

    tab.send(Intent::Open(Dialog::Record));
    tab.send(Intent::LazyFailed(LazyPart::Record));
    assert!(says_it_failed(&tab));
}
