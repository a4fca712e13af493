//! Merging backups. That order and repetition make no difference is in `properties`.

use bee_and_sunflower::{people::DisplayName, rules::Seat, save::SaveError};

use crate::{
    frozen,
    support::{Device, Play, household, standings},
};

#[test]
fn namesakes_are_one_person_only_if_the_player_says_so() {
    let ((device, mut home), (_, away)) = (household(&[Seat::Bee]), household(&[Seat::Bee, Seat::Sunflower]));
    let backup = home.read_backup(away.backup().as_bytes()).unwrap();
    let (stored, preview) = (device.snapshot(), home.preview(&backup));
    let namesakes = Vec::from_iter(preview.namesakes.iter().map(|each| (each.here.won, each.there.won)));
    assert_eq!((preview.results, namesakes, device.snapshot()), (2, vec![(1, 1), (0, 1)], stored));

    let restored = home.restore_backup(&backup, |each| each.called == DisplayName::Name("Ada".into()));
    assert_eq!(restored, Ok(preview));
    assert_eq!(standings(device.open().game()), ["Ada 3 2 0 0", "Ben 1 0 0 0", "Ben 2 1 0 1"]);
    let stored = device.snapshot();
    assert!(home.merge(&away.backup(), |_| true).is_empty());
    assert_eq!(device.snapshot(), stored);
}

#[test]
fn a_namesake_can_be_kept_apart_from_a_version_1_person() {
    let (device, (_, mut away)) = (frozen::device(frozen::STORE_V1), household(&[]));
    away.seat(["Ben", "Cy"]);
    away.crown(Seat::Bee);
    device.open().merge(&away.backup(), |_| false);
    assert_eq!(device.open().wins(), [1, 1]);
}

#[test]
fn the_latest_rename_wins_in_either_direction() {
    let ((_, mut home), mut away) = (household(&[Seat::Bee]), Device::default().open());
    let older = home.backup();
    away.merge(&older, |_| true);
    away.rename(Seat::Bee, "Addie").unwrap();
    home.rename(Seat::Bee, "Anna").unwrap();
    home.merge(&away.backup(), |_| true);
    let renames = away.merge(&home.backup(), |_| true).renames;
    assert_eq!(renames, [(DisplayName::Name("Addie".into()), DisplayName::Name("Anna".into()))]);
    away.merge(&older, |_| true);
    assert_eq!([home.names(), away.names()], [["Anna", "Ben"]; 2]);
}

#[test]
fn a_rename_reaches_a_device_where_its_person_has_results() {
    let ((_, mut home), mut away) = (household(&[]), Device::default().open());
    away.merge(&home.backup(), |_| true);
    away.crown(Seat::Bee);
    home.rename(Seat::Bee, "Anna").unwrap();
    home.seat(["Cy", "Di"]);
    away.merge(&home.backup(), |_| true);
    assert_eq!(away.names(), ["Anna", "Ben"]);
}

#[test]
fn a_version_1_backup_of_unnamed_players_restores_once() {
    let (device, file) = (Device::default(), frozen::BACKUP_V1.replace("Zoë", "Player 1"));
    device.open().merge(&file, |_| true);
    let stored = device.snapshot();
    assert!(device.open().merge(&file, |_| true).is_empty());
    assert_eq!(device.snapshot(), stored);
}

#[test]
fn a_rename_between_two_version_1_backups_is_taken() {
    let mut session = Device::default().open();
    session.merge(frozen::BACKUP_V1, |_| true);
    session.merge(&frozen::BACKUP_V1.replace("Ben", "Alf"), |_| true);
    session.merge(frozen::BACKUP_V1, |_| true);
    assert_eq!((session.names(), session.wins()), (["Zoë", "Alf"], [1, 1]));
}

#[test]
fn a_restore_never_replaces_a_tournament_under_way() {
    let ((_, mut home), (_, mut away)) = (household(&[]), household(&[]));
    home.play("5");
    away.play("1 2");
    assert!(!home.merge(&away.backup(), |_| true).table);
    assert_eq!(home.game().tournament().round().moves().len(), 1);
}

#[test]
fn a_tournament_won_on_two_devices_counts_twice_and_says_so() {
    let ((_, mut home), mut away) = (household(&[]), Device::default().open());
    home.play("1 4 2 5 3");
    let carried = home.backup();
    away.merge(&carried, |_| true);
    home.crown(Seat::Bee);
    away.crown(Seat::Sunflower);
    for won_twice in [1, 0] {
        assert_eq!(home.merge(&away.backup(), |_| true).won_twice, won_twice);
        assert_eq!(away.merge(&home.backup(), |_| true).won_twice, won_twice);
        assert_eq!([home.wins(), away.wins()], [[1, 1]; 2]);
    }
    away.start(|_| {}).unwrap();
    assert!(away.merge(&carried, |_| true).is_empty());
}

#[test]
fn a_restore_that_does_not_fit_changes_nothing() {
    let (device, mut session) = household(&[Seat::Sunflower]);
    let backup = session.read_backup(household(&[Seat::Bee; 9]).1.backup().as_bytes()).unwrap();
    let before = (device.snapshot(), session.game().clone());
    device.quota.set(Some(device.size() + 900));
    assert_eq!(session.restore_backup(&backup, |_| true), Err(SaveError::Full));
    assert_eq!((device.snapshot(), session.game().clone()), before);
}
