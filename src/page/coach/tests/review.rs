use bee_and_sunflower::{game::Change, rules::Seat};

use super::{REFUSED, engine, square};
use crate::page::{
    Intent, Reducer,
    coach::{
        CoachEffect,
        review::{Review, ReviewIntent},
    },
    tests::tab::Tab,
    view::{Accent, ActionBarView},
};

const LOST_AT_TWO: &str = "1 2 5 9 7 4 3";

fn after(query: &str, moves: &str) -> Tab {
    let mut tab = Tab::open(query);
    tab.play(moves);
    tab
}

fn finish(review: &mut Review) {
    let mut engine = engine();
    while let Some(study) = review.study() {
        review.reduce(ReviewIntent::Answered(study.clone(), engine.study(&study)));
    }
}

fn reviewed(tab: &Tab) -> Review {
    let mut review = Review::new(tab.page.game()).unwrap();
    finish(&mut review);
    review
}

fn press(review: &mut Review, label: &str) {
    review.reduce(review.view(None).button(label).unwrap());
}

fn attempt(review: &mut Review, number: u8) -> String {
    review.reduce(ReviewIntent::Pick(square(number)));
    review.view(None).said()
}

#[test]
fn it_marks_the_mistake_and_keeps_the_better_move_back_until_a_try() {
    let mut review = reviewed(&after("", LOST_AT_TWO));
    let view = review.view(None);
    assert_eq!(view.said(), "This move by Player 2 gave the round away.");
    assert_eq!(view.detail(), "Round 1 · With best play, Player 1 wins");
    assert_eq!((view.accented(Accent::Slip), view.marks()), (vec![2], 2));
    assert!(attempt(&mut review, 5).starts_with("This round is over"));

    press(&mut review, "Try again");
    assert_eq!((review.view(None).accented(Accent::Advised), review.view(None).marks()), (vec![], 1));
    assert!(review.reduce(ReviewIntent::Pick(square(1))) == REFUSED);
    assert!(review.view(None).said().contains("taken"));
    assert!(attempt(&mut review, 3).starts_with("Not quite"));
    assert_eq!(review.view(None).accented(Accent::Advised), [5]);
    assert!(attempt(&mut review, 5).starts_with("Yes"));
    assert!(attempt(&mut review, 3).starts_with("Yes"), "a stray tap takes no praise away");

    press(&mut review, "Try again");
    press(&mut review, "Show me");
    assert_eq!(review.view(None).accented(Accent::Advised), [5]);
}

#[test]
fn it_steps_from_end_to_end_and_back_to_the_key_move() {
    let mut review = reviewed(&after("", LOST_AT_TWO));
    (0..2).for_each(|_| press(&mut review, "Previous move"));
    assert_eq!(review.view(None).said(), "Player 1 opened.");
    assert!(review.view(None).button("Previous move").is_none());
    (0..7).for_each(|_| press(&mut review, "Next move"));
    assert_eq!(review.view(None).title(), "Review: move 7 of 7");
    assert!(review.view(None).button("Next move").is_none());
    press(&mut review, "Key move");
    assert_eq!(review.chart().map(|chart| (chart.shown, chart.turning)), Ok((2, Some(2))));
}

#[test]
fn each_equal_move_is_accepted() {
    let mut review = reviewed(&after("", "5 2 1 9 7 4 3"));
    for (number, verdict) in [(1, "Yes"), (3, "Yes"), (7, "Yes"), (9, "Yes"), (8, "Not quite")] {
        press(&mut review, "Try again");
        assert!(attempt(&mut review, number).starts_with(verdict), "{number}");
    }
}

#[test]
fn no_move_is_blamed_for_an_early_resignation() {
    for moves in ["1 2 3 5", ""] {
        let mut tab = after("", moves);
        tab.change(Change::Resign(Seat::Bee));
        let view = reviewed(&tab).view(None);
        assert_eq!(view.said(), "Player 1 resigned, but the round was not lost yet.");
        assert!(view.accented(Accent::Slip).is_empty() && view.offer.is_none());
    }
}

#[test]
fn every_finished_round_can_be_chosen_and_a_late_answer_is_dropped() {
    let mut tab = after("", "1 2");
    assert!(Review::new(tab.page.game()).is_none());
    for moves in ["5 9 7 4 3", "1 5 9 2 8 7 3 6 4"] {
        tab.play(moves);
        tab.press("Next round");
    }
    let mut review = Review::new(tab.page.game()).unwrap();
    let stale = review.study().unwrap();
    assert_eq!(review.choice(), (1, 2));
    review.reduce(ReviewIntent::Open(2));
    assert_eq!(review.choice(), (1, 2), "the third is under way");

    review.reduce(ReviewIntent::Open(0));
    review.reduce(ReviewIntent::Answered(stale, None));
    finish(&mut review);
    assert!(review.view(None).said().contains("gave the round away"));
    assert!(reviewed(&tab).view(None).said().starts_with("Nobody"));
}

#[test]
fn a_failed_engine_loses_no_progress() {
    let mut review = Review::new(after("", LOST_AT_TWO).page.game()).unwrap();
    let study = review.study().unwrap();
    review.reduce(ReviewIntent::Answered(study.clone(), engine().study(&study)));
    let (next, progress) = (review.study().unwrap(), review.chart().err());
    review.reduce(ReviewIntent::Answered(next.clone(), None));
    assert!(review.study().is_none() && progress > Some(0));
    press(&mut review, "Retry");
    assert_eq!((review.study(), review.chart().err()), (Some(next), progress));
}

#[test]
fn it_follows_a_rename_and_outlasts_its_tournament() {
    let mut tab = after("", LOST_AT_TWO);
    let mut review = reviewed(&tab);
    tab.change(Change::Rename(tab.page.game().person_at(Seat::Sunflower), "Ben".into()));
    for game in [tab.page.game(), Tab::open("").page.game()] {
        review.reduce(ReviewIntent::Synced(game.clone()));
        assert_eq!(review.view(None).said(), "This move by Ben gave the round away.");
    }
}

#[test]
fn play_can_go_on_straight_from_it() {
    let tab = after("", LOST_AT_TWO);
    let mut review = reviewed(&tab);
    let intent = review.view(ActionBarView::of(&tab.page).way_on.as_ref()).button("Next round").unwrap();
    let next = Intent::Change(Change::NextRound(tab.page.game().revision()));
    assert!(review.reduce(intent) == [CoachEffect::LEAVE, CoachEffect::Tell(next)]);
}
