//! The standings, and merging people.

use model::{
    changes::{Amendment, ChangeError},
    people::Player,
};
use rules::Seat;

use crate::browser::{CLOCK_OFFSET, Play, household, standings};

#[test]
fn the_standings_count_played_won_and_the_streak() {
    let (_, mut session) = household(&[Seat::Bee, Seat::Sunflower, Seat::Bee]);
    session.seat(["Cy", "Ada"]);
    session.crown(Seat::Sunflower);
    let record = &session.data().record;
    assert_eq!(standings(&session), ["Ada 4 3 0 2", "Ben 3 1 0 0", "Cy 1 0 0 0"]);
    let order = Vec::from_iter(record.standings().into_iter().map(|(player, _)| player));
    assert_eq!(order, ["Ada", "Ben", "Cy"].map(|name| Player::Person(session.who(name))));
    assert_eq!(record.latest_results(Some(order[1]), 2), record.latest_results(None, 9)[1..3]);
}

#[test]
fn a_clock_that_is_set_back_reverses_no_streak() {
    let (device, mut session) = household(&[Seat::Bee]);
    CLOCK_OFFSET.set(-3_600_000);
    session.crown(Seat::Sunflower);
    assert_eq!(standings(&device.open()), ["Ada 2 1 0 0", "Ben 2 1 0 1"]);
}

#[test]
fn two_entries_merge_unless_they_must_be_two_people_and_part_again_as_they_were() {
    let (device, mut session) = household(&[Seat::Bee]);
    session.seat(["Ada L", "Cy"]);
    session.crown(Seat::Bee);
    let [ada, ada_l, ben, cy] = ["Ada", "Ada L", "Ben", "Cy"].map(|name| session.who(name));
    session.seat(["Ben", "Cy"]);
    assert_eq!(session.apply(Amendment::Merge(ada, ben)), Err(ChangeError::HaveMet));
    assert_eq!(session.apply(Amendment::Merge(ben, cy)), Err(ChangeError::ShareAGame));
    session.apply(Amendment::Merge(ada, ada_l)).unwrap();
    assert_eq!(session.apply(Amendment::Merge(ada_l, ada)), Err(ChangeError::NotNow));
    session.seat(["Ada", "Cy"]);
    session.crown(Seat::Bee);
    assert_eq!(device.open().wins(), [3, 0]);

    session.apply(Amendment::Separate(ada_l)).unwrap();
    assert_eq!(standings(&device.open()), ["Ada 2 2 0 2", "Ada L 1 1 0 1", "Ben 1 0 0 0", "Cy 2 0 0 0"]);
}

#[test]
fn a_rename_is_one_write_however_many_entries_were_merged() {
    let (device, mut session) = household(&[Seat::Bee]);
    for _ in 0..3 {
        session.restore(&household(&[Seat::Bee]).1.backup(), true);
    }
    device.writes_left.set(Some(1));
    session.rename(Seat::Bee, "Anna").unwrap();
    assert_eq!(standings(&device.open()), ["Anna 4 4 0 4", "Ben 4 0 0 0"]);
}
