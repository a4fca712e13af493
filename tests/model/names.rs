use bee_and_sunflower::{Action, NameError, Refusal, Seat};

use crate::support::{Device, Play, without_store};

#[test]
fn a_name_is_checked_and_a_refusal_says_why() {
    let mut session = without_store();
    session.seat(["Old", "Zoë"]);
    session.crown(Seat::Bee);
    session.seat(["New", "Zoë"]);
    for (name, error) in [
        (" \u{200b} ", NameError::Empty),
        (&"é".repeat(33), NameError::TooLong),
        ("a\nb", NameError::Control),
        (" zoe\u{308} ", NameError::AtTable),
        ("OLD", NameError::InRecord),
        ("expert COMPUTER", NameError::Reserved),
    ] {
        assert_eq!(session.act(Action::Rename(Seat::Bee, name.into())), Err(Refusal::Name(Seat::Bee, error)));
    }
    session.act(Action::Rename(Seat::Bee, "e\u{301}".repeat(32))).unwrap();
    assert_eq!(session.names(), [&"é".repeat(32), "Zoë"]);
}

#[test]
fn wins_follow_a_person_through_renames_seats_and_absences() {
    let device = Device::default();
    let mut session = device.open();
    session.crown(Seat::Bee);
    session.act(Action::Rename(Seat::Bee, "Ada \"\\ 🐝".into())).unwrap();
    session.seat(["Cy", "Di"]);
    assert_eq!(session.wins(), [0, 0]);

    let mut session = device.open();
    session.seat(["Cy", "ada \"\\ 🐝"]);
    session.crown(Seat::Sunflower);
    assert_eq!(session.wins(), [0, 2]);
    assert_eq!(session.game().standing().head_to_head.0, [0, 1]);
}
