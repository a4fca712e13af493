//! `Bring back`. That it is exact for every kind of change is in `properties`.

use bee_and_sunflower::{
    game::{Change, ChangeError, Regret},
    rules::{Rules, Seat},
    save::SaveError,
    tournament::{Level, Opponent},
};

use crate::support::{Play, household, seen, square, without_store};

#[test]
fn a_resignation_that_crowned_a_champion_is_taken_back_once() {
    let (device, mut session) = household(&[Seat::Bee]);
    let mut other = device.open();
    session.apply(Change::NewTournament).unwrap();
    other.apply(Change::BringBack).unwrap();
    assert_eq!(session.apply(Change::BringBack), Err(ChangeError::NotNow));
    assert_eq!((other.wins(), other.game().tournament().score().0), ([0, 0], [2, 0]));
    other.crown(Seat::Bee);
    assert_eq!(device.open().wins(), [1, 0]);
}

#[test]
fn the_offer_outlasts_what_happens_by_itself_and_ends_with_a_persons_move() {
    let (device, mut session) = household(&[]);
    session.play("5");
    session.start(|plan| plan.opponent = Opponent::Computer(Level::Easy)).unwrap();
    session.apply(Change::Reply(session.game().revision(), square(1))).unwrap();
    session.start(|plan| plan.rules = Rules::Vanishing).unwrap();
    assert_eq!(device.open().game().regret(), Some(Regret::Tournament));

    session.apply(Change::BringBack).unwrap();
    session.apply(Change::Resign(Seat::Bee)).unwrap();
    session.next_round();
    assert_eq!(device.open().game().regret(), Some(Regret::Resignation));
    device.open().play("5");
    assert_eq!(session.apply(Change::BringBack), Err(ChangeError::NotNow));
}

#[test]
fn a_record_that_fills_the_store_can_be_cleared_and_brought_back_after_a_reload() {
    let (device, mut session) = household(&[Seat::Bee; 150]);
    session.apply(Change::NewTournament).unwrap();
    session.play("5");
    let before = device.snapshot();
    device.quota.set(Some(device.size()));
    session.clear_record();
    assert_eq!((session.trouble(), device.result_keys().len()), (None, 0));

    let mut session = device.open();
    session.apply(Change::BringBack).unwrap();
    assert_eq!((session.trouble(), device.snapshot()), (None, before));
}

#[test]
fn with_no_room_or_no_store_the_offer_holds_in_this_tab() {
    let (device, full) = household(&[Seat::Bee]);
    device.writes_left.set(Some(0));
    let mut blocked = without_store();
    blocked.crown(Seat::Bee);
    for (mut session, trouble) in [(full, SaveError::Full), (blocked, SaveError::Blocked)] {
        let before = seen(session.game());
        session.clear_record();
        assert_eq!(session.wins(), [0, 0]);
        session.apply(Change::BringBack).unwrap();
        assert_eq!((seen(session.game()), session.trouble()), (before, Some(trouble)));
    }
}

#[test]
fn a_restore_is_brought_back_with_its_joins() {
    let (device, mut session) = household(&[Seat::Bee]);
    let before = device.data();
    session.merge(&household(&[Seat::Bee]).1.backup(), |_| true);
    assert_eq!((session.wins(), session.game().regret()), ([2, 0], Some(Regret::Restore)));
    device.open().apply(Change::BringBack).unwrap();
    assert_eq!(device.snapshot(), before);
}
