use bee_and_sunflower::{
    game::Change,
    rules::Seat,
    save::{SaveError, Store},
};

use crate::support::{Device, Play, TABLE, seen, square, without_store};

#[test]
fn with_no_store_the_game_plays_on_and_says_so() {
    let mut session = without_store();
    session.crown(Seat::Bee);
    assert_eq!((session.wins(), session.trouble()), ([1, 0], Some(SaveError::Blocked)));
}

#[test]
fn all_that_was_won_while_the_store_was_full_is_saved_later() {
    let device = Device::default();
    let mut session = device.open();
    session.crown(Seat::Bee);
    let earlier = device.data();
    device.writes_left.set(Some(0));
    session.crown(Seat::Sunflower);
    session.crown(Seat::Sunflower);
    assert_eq!((session.trouble(), device.data()), (Some(SaveError::Full), earlier));

    device.writes_left.set(None);
    session.sync(&[]);
    assert_eq!((session.trouble(), session.wins()), (None, [1, 2]));
    assert_eq!(seen(device.open().game()), seen(session.game()));
}

#[test]
fn an_impossible_round_costs_only_that_round() {
    let device = Device::default();
    let mut session = device.open();
    session.seat(["Ada", "Ben"]);
    session.play("1 4 2 5 3");
    session.next_round();
    session.play("7 8");
    let damaged = device.get(TABLE).unwrap().replace("[7,8]", "[7,7]");
    device.put(TABLE, &damaged);

    let session = device.open();
    assert_eq!((session.damaged(), session.names()), (1, ["Ada", "Ben"]));
    assert_eq!(session.game().tournament().score().0, [1, 0]);
    assert!(device.snapshot().values().any(|text| *text == damaged));
    assert!(session.backup().contains("[7,7]"));
    assert_eq!(device.open().damaged(), 0);
}

#[test]
fn damaged_text_stays_where_it_is_until_it_can_be_set_aside() {
    let device = Device::default();
    device.put(TABLE, "{");
    device.writes_left.set(Some(0));
    device.open().play("5");
    assert_eq!(device.get(TABLE).unwrap(), "{");
}

#[test]
fn deep_nesting_is_damage_and_no_overflow() {
    let device = Device::default();
    device.put(TABLE, &format!(r#"{{"other":{}"#, r#"[{"a":"#.repeat(200_000)));
    assert_eq!(device.open().damaged(), 1);
}

#[test]
fn a_newer_entry_stops_all_writing_even_in_a_tab_that_was_open_before() {
    let device = Device::default();
    let mut session = device.open();
    session.play("5");
    device.put(TABLE, r#"{"board":{"cells":[-1,2.5e3,null]},"version":3}"#);
    let newer = device.snapshot();
    session.apply(Change::Play(square(1))).unwrap();
    session.crown(Seat::Bee);
    session.clear_record();
    assert_eq!((session.trouble(), device.snapshot()), (Some(SaveError::Newer), newer));
}

#[test]
fn opening_writes_nothing() {
    let device = Device::default();
    device.open().sync(&[]);
    assert!(device.log.borrow().is_empty());
}
