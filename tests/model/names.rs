use model::{
    changes::{Action, Amendment, ChangeError},
    games::Controller,
    people::{DisplayName, NameError},
};
use rules::{Level, Rules, Seat};

use crate::browser::{Device, Play, household, standings, without_store};

#[test]
fn a_name_is_checked_and_a_refusal_says_why() {
    let mut session = without_store();
    session.seat(["Old", "Zoë"]);
    session.crown(Seat::Bee);
    session.seat(["New", "Zoë"]);
    for (name, error) in [
        (" \u{200b} ", NameError::Empty),
        ("\u{2800}", NameError::Empty),
        ("\u{200d}\u{3164}", NameError::Empty),
        (&"é".repeat(33), NameError::TooLong),
        ("a\nb", NameError::Control),
        (" zoe\u{308} ", NameError::AtTable),
        ("OLD", NameError::InRecord),
        ("ordenador FÁCIL", NameError::Reserved),
        ("clever  COMPUTER", NameError::Reserved),
    ] {
        assert_eq!(session.rename(Seat::Bee, name), Err(ChangeError::Name(Seat::Bee, error)));
    }
    session.rename(Seat::Bee, &"e\u{301}".repeat(32)).unwrap();
    assert_eq!(session.names(), ["é".repeat(32), "Zoë".into()]);
}

#[test]
fn names_that_look_alike_are_one_name() {
    let is_one = |first: &str, second: &str| {
        let mut session = without_store();
        session.rename(Seat::Bee, first).unwrap();
        session.rename(Seat::Sunflower, second).is_err()
    };
    for other in ["Ann  Lee", "ann\u{a0}lee", "Ann\u{200b} Lee", "Ann\u{2800}Lee\u{2800}", "Ａnn Lee"] {
        assert!(is_one("Ann Lee", other), "{other:?}");
    }
    for (first, second) in
        [("O'Neil", "O’Neil"), ("İrem", "irem"), ("I\u{307}rem", "i\u{307}rem"), ("Sıla", "sıla")]
    {
        assert!(is_one(first, second), "{first:?}");
    }
    for (first, second) in [("Sıla", "Sila"), ("👩‍🚀", "👩🚀"), ("علی\u{200c}رضا", "علیرضا"), ("Zoë", "Zoe")]
    {
        assert!(!is_one(first, second), "{first:?}");
    }
}

#[test]
fn a_default_name_is_a_number_for_the_page_to_translate() {
    let mut session = without_store();
    session.rename(Seat::Sunflower, "Player 02").unwrap();
    let called = session.data().names().0;
    assert_eq!(called, [DisplayName::Numbered(1), DisplayName::Name("Player 02".into())]);
}

#[test]
fn wins_follow_a_person_through_renames_seats_and_absences() {
    let device = Device::default();
    let mut session = device.open();
    session.crown(Seat::Bee);
    session.rename(Seat::Bee, "Ada \"\\ 🐝").unwrap();
    session.seat(["Cy", "Di"]);
    assert_eq!(session.wins(), [0, 0]);

    let mut session = device.open();
    session.seat(["Cy", "ada \"\\ 🐝"]);
    session.crown(Seat::Sunflower);
    assert_eq!(session.wins(), [0, 2]);
}

#[test]
fn a_guest_takes_a_seat_and_none_of_its_wins() {
    let (device, mut session) = household(&[Seat::Bee]);
    let ada = session.who("Ada");
    assert!(session.apply(Action::SeatSomeoneElse(ada, "ben".into())).is_err());
    session.apply(Action::SeatSomeoneElse(ada, "Guest".into())).unwrap();
    let session = device.open();
    assert_eq!(session.names(), ["Guest", "Ben"]);
    assert_eq!(session.wins(), [0, 0]);
    assert_eq!(standings(&session), ["Ada 1 1 0 1", "Ben 1 0 0 0"]);
}

#[test]
fn a_form_left_open_renames_the_person_it_was_opened_for() {
    let (device, mut session) = household(&[Seat::Bee]);
    let ada = session.who("Ada");
    device.open().seat(["Cy", "Di"]);
    session.apply(Action::Rename(ada, "Anna".into())).unwrap();
    assert_eq!(session.names(), ["Cy", "Di"]);
    assert_eq!(session.who("Anna"), ada);
}

#[test]
fn someone_who_only_waits_behind_the_computer_holds_no_name() {
    let (device, mut session) = household(&[]);
    session.start(|setup| setup.opponent = Controller::Computer(Level::Easy)).unwrap();
    session.rename(Seat::Bee, "Ben").unwrap();
    session.start(|setup| setup.opponent = Controller::Here).unwrap();
    assert_eq!(device.open().names(), ["Ben", "Player 1"]);
}

#[test]
fn a_default_name_in_another_language_is_that_default_name() {
    let mut session = without_store();
    assert_eq!(session.rename(Seat::Bee, "jugador 2"), Err(ChangeError::Name(Seat::Bee, NameError::AtTable)));
    session.rename(Seat::Bee, "Jugador 7").unwrap();
    assert_eq!(session.data().name(Seat::Bee), DisplayName::Numbered(7));
}

#[test]
fn new_game_renames_a_default_name_and_anyone_else_only_when_told_to() {
    let mut session = without_store();
    session.crown(Seat::Bee);
    session.seat(["Ann", "Bob"]);
    session.seat(["Ann", "Cy"]);
    assert_eq!(standings(&session), ["Ann 1 1 0 1", "Bob 1 0 0 0"]);
    session
        .start(|setup| (setup.names[Seat::Bee], setup.renames[Seat::Bee]) = (Some("Anna".into()), Some(true)))
        .unwrap();
    assert_eq!(standings(&session), ["Anna 1 1 0 1", "Bob 1 0 0 0"]);
}

#[test]
fn a_default_name_that_moves_to_the_other_seat_is_not_renamed() {
    let mut session = without_store();
    session.crown(Seat::Bee);
    session.seat(["Ann", "Player 1"]);
    assert_eq!(session.wins(), [0, 1]);
}

#[test]
fn a_newcomer_starts_at_zero_and_the_rounds_stay_with_those_who_played_them() {
    let (_, mut session) = household(&[]);
    session.play("1 4 2 5 3");
    session.apply(Action::SeatSomeoneElse(session.who("Ada"), "Cy".into())).unwrap();
    assert_eq!(session.game().tournament.score().0, [0, 0]);
    session.seat(["Ada", "Ben"]);
    assert_eq!(session.game().tournament.score().0, [1, 0]);
}

#[test]
fn the_name_of_someone_in_a_game_that_is_set_aside_is_taken() {
    let (_, mut session) = household(&[]);
    session.play("5");
    session
        .start(|setup| (setup.opponent, setup.rules) = (Controller::Computer(Level::Easy), Rules::Ultimate))
        .unwrap();
    assert_eq!(session.rename(Seat::Bee, "Ben"), Err(ChangeError::Name(Seat::Bee, NameError::InRecord)));
}

#[test]
fn the_helper_belongs_to_a_person() {
    let (device, mut session) = household(&[]);
    session.apply(Action::SetHelper(session.who("Ada"), true)).unwrap();
    for (names, helped) in [(["Dad", "Ben"], [false, false]), (["Dad", "Ada"], [false, true])] {
        session.seat(names);
        assert_eq!(Seat::ALL.map(|seat| device.open().data().has_helper(seat)), helped);
    }
}

#[test]
fn a_name_typed_over_a_default_one_that_has_won_can_mean_either_and_be_corrected() {
    for (is_rename, typed) in
        [(None, "Cat 1 1 0 1"), (Some(true), "Cat 1 1 0 1"), (Some(false), "Player 2 1 1 0 1")]
    {
        let mut session = without_store();
        session.crown(Seat::Sunflower);
        let result = session.game().id;
        assert!(session.data().has_past(session.who("Player 2")));
        let type_cat = |setup: &mut model::changes::Setup| {
            setup.names[Seat::Sunflower] = Some("Cat".into());
            setup.renames[Seat::Sunflower] = is_rename;
        };
        session.start(type_cat).unwrap();
        assert!(standings(&session).contains(&typed.into()) && session.names()[1] == "Cat");

        session.apply(Amendment::SomeoneElse(result, Seat::Sunflower, "Dad".into())).unwrap();
        assert_eq!(standings(&session), ["Dad 1 1 0 1", "Player 1 1 0 0 0"]);
    }
}

#[test]
fn a_result_that_was_someone_else_s_of_the_same_name_parts_two_children() {
    let (device, mut session) = household(&[Seat::Bee; 2]);
    let result = session.game().id;
    assert!(session.apply(Amendment::SomeoneElse(result, Seat::Bee, "ben".into())).is_err());
    session.apply(Amendment::SomeoneElse(result, Seat::Bee, "Ada".into())).unwrap();
    assert_eq!(standings(&device.open()), ["Ada (2) 1 1 0 1", "Ada 1 1 0 1", "Ben 2 0 0 0"]);
}

#[test]
fn a_changed_capital_is_a_rename_wherever_it_is_typed() {
    let (_, mut session) = household(&[Seat::Bee]);
    session.seat(["ADA", "Ben"]);
    session.apply(Action::SeatSomeoneElse(session.who("Ben"), "ben".into())).unwrap();
    assert_eq!(standings(&session), ["ADA 1 1 0 1", "ben 1 0 0 0"]);
}

#[test]
fn someone_else_with_the_same_name_starts_at_zero() {
    let (_, mut session) = household(&[Seat::Bee]);
    session.apply(Action::SeatSomeoneElse(session.who("Ada"), "Ada".into())).unwrap();
    assert!(!session.data().record.has_played(session.data().person(Seat::Bee).unwrap()));
    assert_eq!(standings(&session)[0], "Ada 1 1 0 1");
}
