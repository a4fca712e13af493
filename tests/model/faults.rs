use model::{
    changes::{Action, Amendment, erasing},
    save::{SaveError, Store},
};
use rules::Seat;

use crate::browser::{Device, Play, household, seen, without_store};

const HEAD: &str = "bee-and-sunflower:4:head";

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
    let key = device.key_of(&session);
    let damaged = device.get(&key).unwrap().replace(r#"","device"#, r#"~~~~","device"#);
    device.put(&key, &damaged);

    let mut session = device.open();
    assert_eq!((session.damaged(), session.names().join(" ")), (1, "Ada Ben".into()));
    assert_eq!(session.game().tournament.score().0, [1, 0]);
    session.next_round();
    assert_eq!((device.keys_with(&damaged).len(), device.open().damaged()), (1, 0));
    assert_eq!(seen(&device.open()), seen(&session));
}

#[test]
fn damaged_text_stays_where_it_is_until_it_can_be_set_aside() {
    let device = Device::default();
    device.put(HEAD, "{");
    device.writes_left.set(Some(0));
    device.open().play("5");
    assert_eq!(device.get(HEAD).unwrap(), "{");
}

#[test]
fn deep_nesting_is_damage_and_no_overflow() {
    for key in [HEAD, "bee-and-sunflower:4:0000000000000001", "bee-and-sunflower:3:current"] {
        let device = Device::default();
        device.put(key, &format!(r#"{{"other":{}"#, r#"[{"a":"#.repeat(200_000)));
        assert_eq!(device.open().damaged(), 1);
    }
}

#[test]
fn a_newer_entry_stops_all_writing_even_in_a_tab_that_was_open_before() {
    let device = Device::default();
    let mut session = device.open();
    session.play("5");
    device.put(HEAD, r#"{"board":{"cells":[-1,2.5e3,null]},"version":5}"#);
    let newer = device.snapshot();
    session.play("1");
    session.crown(Seat::Bee);
    session.apply(Amendment::ClearRecord).unwrap();
    session.clear_for_good();
    assert_eq!((session.error(), device.snapshot()), (Some(SaveError::Newer), newer));
}

#[test]
fn opening_writes_nothing_even_where_something_is_damaged() {
    let (used, _) = household(&[Seat::Bee]);
    used.put("bee-and-sunflower:4:0000000000000001", "{");
    for device in [Device::default(), used] {
        device.log.take();
        device.open().sync(&[]);
        assert_eq!(device.log.take(), [""; 0]);
    }
}

#[test]
fn a_key_of_a_later_format_stops_all_writing() {
    let (device, _) = household(&[]);
    device.put("bee-and-sunflower:5:anything", "");
    let (newer, mut session) = (device.snapshot(), device.open());
    session.play("5");
    assert_eq!((session.error(), device.snapshot()), (Some(SaveError::Newer), newer));
}

#[test]
fn damaged_text_goes_into_a_backup_unless_it_may_hold_an_invitation() {
    let (device, _) = household(&[]);
    device.put("bee-and-sunflower:4:private:0000000000000001", "an invitation");
    device.put("bee-and-sunflower:3:game:0000000000000001", "an older invitation");
    device.put("bee-and-sunflower:4:0000000000000001", "a result");
    let session = device.open();
    assert_eq!(session.damaged(), 3);
    assert_eq!(["invitation", "a result"].map(|text| session.backup().contains(text)), [false, true]);
}

#[test]
fn with_no_word_of_which_game_is_on_the_board_the_latest_is() {
    let (device, mut session) = household(&[Seat::Bee]);
    session.apply(Action::NewTournament).unwrap();
    session.play("5");
    let key = device.keys_with(r#"{"here":"#).remove(0);
    device.put(&key, &device.get(&key).unwrap().replace(r#"{"here":"#, r#"{"lost":"#));
    assert_eq!(seen(&device.open()), seen(&session));
    device.remove(&device.key_of(&session));
    assert_eq!(device.open().wins(), [1, 0]);
}

#[test]
fn a_store_with_no_room_to_spare_gives_up_old_moves_and_keeps_every_result() {
    let (device, mut session) = household(&[Seat::Bee; 20]);
    let (whole, results) =
        (session.backup(), Vec::from_iter(session.data().record.results().map(|result| result.id)));
    device.quota.set(Some(device.size()));
    session.apply(Amendment::SolvePuzzle(1)).unwrap();
    assert_eq!(session.error(), Some(SaveError::Full));

    erasing::forget_moves(&mut session);
    let with_moves =
        |device: &Device| results.iter().filter_map(|&id| device.open().data().moves(id)).count();
    assert_eq!((session.error(), device.open().wins(), with_moves(&device)), (None, [20, 0], 10));
    assert_eq!(seen(&device.open()), seen(&session));

    device.quota.set(None);
    session.restore(&whole, true);
    assert_eq!(with_moves(&device), 20, "a backup that has them brings them back");
}

#[test]
fn writes_that_never_reached_the_disk_come_back_from_the_journal_beside_what_was_played_since() {
    for kept in 0..15 {
        let (device, mut session) = household(&[]);
        let mut on_disk = device.copy();
        for count in 1..=15 {
            session.crown(Seat::Bee);
            if count == kept {
                on_disk = device.copy();
            }
        }
        let journal = session.take_journal();
        let mut restarted = on_disk.open();
        restarted.apply(Amendment::SolvePuzzle(1)).unwrap();
        session.apply(Amendment::SolvePuzzle(1)).unwrap();
        for _ in 0..2 {
            restarted.recover(journal.clone());
            assert_eq!((restarted.wins(), seen(&on_disk.open())), ([15, 0], seen(&session)));
        }
    }
}

#[test]
fn the_journal_brings_back_nothing_that_was_erased_or_cleared() {
    let (device, mut session) = household(&[Seat::Bee; 3]);
    let mut journal = session.take_journal();
    let mut cleared = Device::default().open();
    cleared.recover(journal.clone());
    assert_eq!((cleared.wins(), cleared.owns(&journal[0])), ([0, 0], false));

    let before_erasing = device.copy();
    session.apply(Amendment::ClearRecord).unwrap();
    session.clear_for_good();
    journal.extend(session.take_journal());
    for on_disk in [device, before_erasing] {
        on_disk.open().recover(journal.clone());
        assert_eq!(on_disk.open().data().record.all_results().count(), 0);
    }
}
