//! Format 1 in the same store: left by an earlier visit, or still being written by an older tab.

use bee_and_sunflower::{Change, Seat, Store};
use serde_json::{Value, json};

use crate::{
    frozen,
    support::{Device, Play, square, standings},
};

const ID: &str = "00000000000000aa";

fn people(names: [(u8, &str); 2]) -> Value {
    names.map(|(id, name)| json!({ "id": format!("{id:016x}"), "name": name })).into()
}

/// Writes a table in which the sunflower has resigned twice, and then these moves were played.
fn old_tab_plays(device: &Device, computer: Option<&str>, moves: &[u8], won_at: Option<u64>) {
    let resigned = json!({ "rules": "classic", "moves": [], "resigned": "sunflower" });
    let table = json!({
        "version": 1, "id": ID, "moment": format!("{:016x}", moves.len()),
        "people": people([(11, "Player 1"), (12, "Player 2")]), "computer": computer, "opener": "bee",
        "rounds": [resigned, resigned, { "rules": "classic", "moves": moves, "resigned": null }],
        "next_rules": "classic", "next_computer": computer, "won_at": won_at,
    });
    device.put("bee-and-sunflower:table", &table.to_string());
}

fn old_tab_files(device: &Device, id: &str, names: [(u8, &str); 2]) -> [String; 1] {
    let key = format!("bee-and-sunflower:result:{id}");
    let result = json!({ "version": 1, "id": id, "at": 9, "rules": "classic", "players": people(names), "score": [3, 0] });
    device.put(&key, &result.to_string());
    [key]
}

fn old_tab_wins(device: &Device) -> [String; 1] {
    old_tab_plays(device, None, &[1, 4, 2, 5, 3], Some(9));
    old_tab_files(device, ID, [(11, "Player 1"), (12, "Player 2")])
}

#[test]
fn format_1_is_read_where_it_lies_and_never_rewritten() {
    let device = frozen::device(frozen::STORE_V1);
    let (before, mut session) = (device.snapshot(), device.open());
    session.crown(Seat::Bee);
    session.rename(Seat::Bee, "Zed").unwrap();
    session.apply(Change::Configure(Default::default())).unwrap();
    assert!(device.log.borrow().iter().all(|key| key.starts_with("bee-and-sunflower:2:")));
    assert_eq!((device.open().names(), device.open().wins()), (["Zed", "Ben"], [2, 1]));

    session.clear_record();
    session.apply(Change::BringBack).unwrap();
    assert!(before.iter().all(|(key, text)| device.get(key).as_ref() == Some(text)));
}

#[test]
fn an_idle_tab_follows_the_older_one_and_counts_its_win_once() {
    let device = Device::default();
    let mut session = device.open();
    session.crown(Seat::Bee);
    old_tab_plays(&device, None, &[1, 4], None);
    session.sync(&[]);
    assert_eq!(session.game().tournament().round().moves(), [1, 4].map(square));
    session.sync(&old_tab_wins(&device));
    assert_eq!([session.wins(), device.open().wins()], [[2, 0]; 2]);
}

#[test]
fn a_tournament_played_on_in_both_tabs_has_two_endings() {
    let device = Device::default();
    old_tab_plays(&device, None, &[1], None);
    let mut session = device.open();
    session.play("9");
    session.sync(&old_tab_wins(&device));
    assert_eq!(session.game().tournament().round().moves(), [1, 9].map(square));
    session.crown(Seat::Sunflower);
    assert_eq!(device.open().wins(), [1, 1]);
}

#[test]
fn the_computers_winning_move_in_both_tabs_is_one_result() {
    let device = Device::default();
    old_tab_plays(&device, Some("easy"), &[1, 4, 2, 5, 9], None);
    let won_twice = device
        .get("bee-and-sunflower:table")
        .unwrap()
        .replace(r#""resigned":"sunflower""#, r#""resigned":"bee""#);
    device.put("bee-and-sunflower:table", &won_twice);
    let mut session = device.open();
    session.apply(Change::Reply(session.game().moment(), square(6))).unwrap();
    assert_eq!(device.result_keys(), [format!("bee-and-sunflower:2:result:{ID}")]);
    old_tab_files(&device, ID, [(11, "Player 1"), (12, "Player 2")]);
    assert_eq!(device.open().game().result_count(), 1);
}

#[test]
fn people_of_format_1_are_one_or_two_as_they_were() {
    let device = Device::default();
    old_tab_files(&device, "0000000000000001", [(11, "Ann Lee"), (12, "\u{2800}")]);
    old_tab_files(&device, "0000000000000002", [(13, "Ann  Lee"), (14, "Ben")]);
    old_tab_files(&device, "0000000000000003", [(15, "ANN LEE"), (14, "Ben")]);
    let mut session = device.open();
    session.seat(["Ann Lee", "Ann  Lee"]);
    assert_eq!((session.wins(), session.damaged()), ([2, 1], 0));
    session.rename(Seat::Bee, "Anna").unwrap();
    let rows = ["Ann  Lee 1 1 0 1", "Anna 2 2 0 2", "Ben 2 0 0 0", "\u{2800} 1 0 0 0"];
    assert_eq!(standings(device.open().game()), rows);
}
