use bee_and_sunflower::{Action, BACKUP_LIMIT, BackupError, Seat, Session, Trouble};

use crate::support::{Device, Play, seen};

fn household(champions: &[Seat]) -> (Device, Session) {
    let device = Device::default();
    let mut session = device.open();
    session.seat(["Ada", "Ben"]);
    champions.iter().for_each(|&seat| session.crown(seat));
    (device, session)
}

#[test]
fn two_devices_merge_by_name_in_both_directions_and_only_once() {
    let ((device, mut home), (_, mut away)) =
        (household(&[Seat::Bee]), household(&[Seat::Bee, Seat::Sunflower]));
    assert_eq!(home.restore(&away.backup()).unwrap().results, 2);
    assert_eq!(away.restore(&home.backup()).unwrap().results, 1);
    let stored = device.snapshot();
    assert_eq!(home.restore(&away.backup()).unwrap().results, 0);
    assert_eq!(device.snapshot(), stored);
    assert_eq!([home.wins(), away.wins(), device.open().wins()], [[2, 1]; 3]);

    home.act(Action::Rename(Seat::Bee, "Ada L".into())).unwrap();
    assert_eq!(device.open().wins(), [2, 1]);
}

#[test]
fn a_restore_never_replaces_a_tournament_under_way() {
    let ((_, mut home), (_, mut away)) = (household(&[]), household(&[]));
    home.play("5");
    away.play("1 2");
    assert!(!home.restore(&away.backup()).unwrap().table);
    assert_eq!(home.game().tournament().round().moves().len(), 1);
}

#[test]
fn a_tournament_carried_away_and_won_on_both_devices_is_two_results() {
    let ((_, mut home), mut away) = (household(&[]), Device::default().open());
    home.play("1 4 2 5 3");
    away.restore(&home.backup()).unwrap();
    home.crown(Seat::Bee);
    away.crown(Seat::Sunflower);
    for _ in 0..2 {
        home.restore(&away.backup()).unwrap();
        away.restore(&home.backup()).unwrap();
        assert_eq!([home.wins(), away.wins()], [[1, 1]; 2]);
    }
}

#[test]
fn a_tournament_that_was_finished_elsewhere_can_still_be_finished_here() {
    let ((device, mut home), mut away) = (household(&[]), Device::default().open());
    home.play("1 4 2 5 3");
    away.restore(&home.backup()).unwrap();
    away.crown(Seat::Sunflower);
    home.restore(&away.backup()).unwrap();
    let mut home = device.open();
    assert_eq!(home.game().tournament().score().0, [1, 0]);
    home.crown(Seat::Bee);
    assert_eq!(home.wins(), [1, 1]);
}

#[test]
fn a_restore_never_seats_one_name_twice() {
    let (_, mut home) = household(&[]);
    home.play("1 4 2 5 3");
    let backup = home.backup();
    home.seat(["Ada", "Cy"]);
    home.act(Action::Rename(Seat::Bee, "Ben".into())).unwrap();
    home.restore(&backup).unwrap();
    assert_eq!(home.names(), ["Ben", "Cy"]);
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let (_, mut source) = household(&[Seat::Bee]);
    source.act(Action::Rename(Seat::Bee, "é🐝".into())).unwrap();
    let tree: serde_json::Value = serde_json::from_str(&source.backup()).unwrap();
    let resaved = format!("\u{feff}{tree:#}\n").replace('\n', "\r\n").replace("é🐝", r"\u00e9\ud83d\udc1d");
    let mut session = Device::default().open();
    session.restore(&resaved).unwrap();
    assert_eq!(seen(session.game()), seen(source.game()));
}

#[test]
fn a_refused_file_changes_nothing() {
    let backup = household(&[Seat::Bee, Seat::Bee]).1.backup();
    let (device, mut session) = household(&[Seat::Sunflower]);
    let before = (device.snapshot(), session.game().clone());
    let mut refuses = |text: &str, error| {
        assert_eq!(session.restore(text), Err(error));
        assert_eq!((device.snapshot(), session.game().clone()), before);
    };
    refuses("", BackupError::Foreign);
    refuses(r#"{"version":1,"game":"chess"}"#, BackupError::Foreign);
    refuses(&backup[..backup.len() - 9], BackupError::Damaged);
    refuses(&backup.replace("[3,0]", "[3,3]"), BackupError::Damaged);
    refuses(&backup.replacen("\"version\":1", "\"version\":2", 1), BackupError::Newer);
    refuses(&" ".repeat(BACKUP_LIMIT + 1), BackupError::TooLarge);
    device.writes_left.set(Some(1));
    refuses(&backup, BackupError::Store(Trouble::Full));
}
