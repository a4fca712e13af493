use model::{
    changes::{Action, Amendment},
    save::{SaveError, Store},
};
use rules::{Rules, Seat};

use crate::browser::{Device, Play, household, key_of, seen, without_store};

const CURRENT: &str = "bee-and-sunflower:3:current";

#[test]
fn with_no_store_the_game_plays_on_and_says_so() {
    let mut session = without_store();
    session.crown(Seat::Bee);
    assert_eq!((session.wins(), session.error()), ([1, 0], Some(SaveError::Blocked)));
}

#[test]
fn all_that_was_won_while_the_store_was_full_is_saved_later() {
    let device = Device::default();
    let mut session = device.open();
    session.crown(Seat::Bee);
    let earlier = device.snapshot();
    device.writes_left.set(Some(0));
    session.crown(Seat::Sunflower);
    session.crown(Seat::Sunflower);
    assert_eq!((session.error(), device.snapshot()), (Some(SaveError::Full), earlier));

    device.writes_left.set(None);
    session.sync(&[]);
    assert_eq!((session.error(), session.wins()), (None, [1, 2]));
    assert_eq!(seen(&device.open()), seen(&session));
}

#[test]
fn an_impossible_round_costs_only_that_round() {
    let device = Device::default();
    let mut session = device.open();
    session.seat(["Ada", "Ben"]);
    session.play("1 4 2 5 3");
    session.next_round();
    session.play("7 8");
    let damaged = device.get(&key_of(&session)).unwrap().replace("[7,8]", "[7,7]");
    device.put(&key_of(&session), &damaged);

    let session = device.open();
    assert_eq!((session.damaged(), session.names().join(" ")), (1, "Ada Ben".into()));
    assert_eq!(session.game().tournament.score().0, [1, 0]);
    assert!(device.snapshot().values().any(|text| *text == damaged));
    assert_eq!(device.open().damaged(), 0);
}

#[test]
fn damaged_text_stays_where_it_is_until_it_can_be_set_aside() {
    let device = Device::default();
    device.put(CURRENT, "{");
    device.writes_left.set(Some(0));
    device.open().play("5");
    assert_eq!(device.get(CURRENT).unwrap(), "{");
}

#[test]
fn deep_nesting_is_damage_and_no_overflow() {
    let device = Device::default();
    device.put(CURRENT, &format!(r#"{{"other":{}"#, r#"[{"a":"#.repeat(200_000)));
    assert_eq!(device.open().damaged(), 1);
}

#[test]
fn a_newer_entry_stops_all_writing_even_in_a_tab_that_was_open_before() {
    let device = Device::default();
    let mut session = device.open();
    session.play("5");
    device.put(CURRENT, r#"{"board":{"cells":[-1,2.5e3,null]},"version":4}"#);
    let newer = device.snapshot();
    session.play("1");
    session.crown(Seat::Bee);
    session.apply(Amendment::ClearRecord).unwrap();
    session.apply(Amendment::ClearForGood).unwrap();
    assert_eq!((session.error(), device.snapshot()), (Some(SaveError::Newer), newer));
}

#[test]
fn opening_writes_nothing() {
    let device = Device::default();
    device.open().sync(&[]);
    assert!(device.log.borrow().is_empty());
}

#[test]
fn a_key_of_a_later_format_stops_all_writing() {
    let (device, _) = household(&[]);
    device.put("bee-and-sunflower:4:anything", "");
    let (newer, mut session) = (device.snapshot(), device.open());
    session.play("5");
    assert_eq!((session.error(), device.snapshot()), (Some(SaveError::Newer), newer));
}

#[test]
fn a_damaged_game_stays_out_of_a_backup_and_other_damaged_text_goes_in() {
    let (device, mut session) = household(&[]);
    session.play("5");
    let first = key_of(&session);
    session.start(|setup| setup.rules = Rules::Ultimate).unwrap();
    device.put(&first, "an invitation");
    device.put("bee-and-sunflower:3:result:0000000000000001", "a result");
    let mut session = device.open();
    session.check_games();
    assert_eq!((session.damaged(), session.data().set_aside().count()), (2, 0));
    assert_eq!(["an invitation", "a result"].map(|text| session.backup().contains(text)), [false, true]);
}

#[test]
fn with_no_word_of_which_game_is_on_the_board_the_latest_is() {
    let (device, mut session) = household(&[Seat::Bee]);
    session.apply(Action::NewTournament).unwrap();
    session.play("5");
    device.remove(CURRENT);
    assert_eq!(seen(&device.open()), seen(&session));
    device.remove(&key_of(&session));
    assert_eq!(device.open().wins(), [1, 0]);
}
