use bee_and_sunflower::{
    game::{Change, ChangeError},
    people::{DisplayName, NameError},
    rules::Seat,
    tournament::{Level, Opponent},
};

use crate::support::{Device, Play, household, standings, without_store};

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
        ("clever  COMPUTER", NameError::Reserved),
    ] {
        assert_eq!(session.rename(Seat::Bee, name), Err(ChangeError::Name(Seat::Bee, error)));
    }
    session.rename(Seat::Bee, &"e\u{301}".repeat(32)).unwrap();
    assert_eq!(session.names(), [&"é".repeat(32), "Zoë"]);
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
    let called = Seat::ALL.map(|seat| session.game().called(seat));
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
    assert_eq!(session.game().standing().head_to_head.0, [0, 1]);
}

#[test]
fn a_guest_takes_a_seat_and_none_of_its_wins() {
    let (device, mut session) = household(&[Seat::Bee]);
    let ada = session.who("Ada");
    assert!(session.apply(Change::SeatSomeoneElse(ada, "ben".into())).is_err());
    session.apply(Change::SeatSomeoneElse(ada, "Guest".into())).unwrap();
    let session = device.open();
    assert_eq!((session.names(), session.wins()), (["Guest", "Ben"], [0, 0]));
    assert_eq!(standings(session.game()), ["Ada 1 1 0 1", "Ben 1 0 0 0"]);
}

#[test]
fn a_form_left_open_renames_the_person_it_was_opened_for() {
    let (device, mut session) = household(&[Seat::Bee]);
    let ada = session.who("Ada");
    device.open().seat(["Cy", "Di"]);
    session.apply(Change::Rename(ada, "Anna".into())).unwrap();
    assert_eq!((session.names(), session.who("Anna")), (["Cy", "Di"], ada));
}

#[test]
fn someone_who_only_waits_behind_the_computer_holds_no_name() {
    let (device, mut session) = household(&[]);
    session.start(|plan| plan.opponent = Opponent::Computer(Level::Easy)).unwrap();
    session.rename(Seat::Bee, "Ben").unwrap();
    session.start(|plan| plan.opponent = Opponent::Human).unwrap();
    assert_eq!(device.open().names(), ["Ben", "Player 1"]);
}
