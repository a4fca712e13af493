//! The standings, and putting the record right.

use bee_and_sunflower::{game::JoinError, people::Player, rules::Seat};

use crate::support::{Play, household, standings};

#[test]
fn the_standings_count_played_won_and_the_streak() {
    let (_, mut session) = household(&[Seat::Bee, Seat::Sunflower, Seat::Bee]);
    session.seat(["Cy", "Ada"]);
    session.crown(Seat::Sunflower);
    let game = session.game();
    assert_eq!(standings(game), ["Ada 4 3 0 2", "Ben 3 1 0 0", "Cy 1 0 0 0"]);
    let order = Vec::from_iter(game.standings().into_iter().map(|(player, _)| player));
    assert_eq!(order, ["Ada", "Ben", "Cy"].map(|name| Player::Person(session.who(name))));
    assert_eq!(game.latest_results(Some(order[1]), 2), game.results()[1..3]);
}

#[test]
fn two_entries_join_unless_they_must_be_two_people() {
    let (device, mut session) = household(&[Seat::Bee]);
    session.seat(["Ada L", "Cy"]);
    session.crown(Seat::Bee);
    let [ada, ada_l, ben, cy] = ["Ada", "Ada L", "Ben", "Cy"].map(|name| session.who(name));
    assert_eq!(session.join(ada, ben), Err(JoinError::HaveMet));
    assert_eq!(session.join(ada_l, cy), Err(JoinError::BothPlaying));
    session.join(ada, ada_l).unwrap();
    assert_eq!(session.join(ada_l, ada), Err(JoinError::NotTwo));
    assert_eq!((device.open().names(), device.open().wins()), (["Ada", "Cy"], [2, 0]));
}

#[test]
fn a_rename_is_one_write_however_many_entries_were_joined() {
    let (device, mut session) = household(&[Seat::Bee]);
    for _ in 0..3 {
        session.merge(&household(&[Seat::Bee]).1.backup(), |_| true);
    }
    device.writes_left.set(Some(1));
    session.rename(Seat::Bee, "Anna").unwrap();
    assert_eq!(standings(device.open().game()), ["Anna 4 4 0 4", "Ben 4 0 0 0"]);
}

#[test]
fn a_removed_result_is_not_entered_again_from_its_table() {
    let (device, mut session) = household(&[Seat::Sunflower, Seat::Bee]);
    let latest = *session.game().results()[0];
    session.remove_result(&latest).unwrap();
    assert!(session.remove_result(&latest).is_err());
    assert_eq!(device.open().wins(), [0, 1]);
}

#[test]
fn clearing_takes_damaged_entries_and_absent_names_and_leaves_other_pages_alone() {
    let (device, mut session) = household(&[Seat::Bee]);
    session.rename(Seat::Bee, "Anna").unwrap();
    session.seat(["Cy", "Di"]);
    device.put("bee-and-sunflower:result:0000000000000001", "{");
    device.put("theme", "dark");
    let mut session = device.open();
    session.clear_record();
    session.play("5");
    assert_eq!(Vec::from_iter(device.snapshot().into_keys()), ["bee-and-sunflower:2:table", "theme"]);
    assert!(!session.backup().contains("Anna"));
}

#[test]
fn after_a_clear_the_seats_are_new_people() {
    let (_, mut session) = household(&[Seat::Bee]);
    let older = session.backup();
    session.clear_record();
    session.rename(Seat::Bee, "Cy").unwrap();
    session.rename(Seat::Sunflower, "Di").unwrap();
    session.merge(&older, |_| true);
    assert_eq!((session.names(), session.wins()), (["Cy", "Di"], [0, 0]));
    assert_eq!(standings(session.game()), ["Ada 1 1 0 1", "Ben 1 0 0 0"]);
}
