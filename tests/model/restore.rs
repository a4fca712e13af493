//! Merging backups. That order and repetition make no difference is in `laws`.

use model::{
    changes::{
        Action, Amendment,
        restore::{self, Choices},
    },
    people::DisplayName,
    save::SaveError,
};
use rules::{Rules, Seat};

use crate::{
    browser::{CLOCK_OFFSET, Device, Play, household, seen, standings},
    migration,
};

#[test]
fn namesakes_are_one_person_only_if_the_player_says_so_and_otherwise_told_apart() {
    let ((device, mut home), (_, away)) = (household(&[Seat::Bee]), household(&[Seat::Bee, Seat::Sunflower]));
    let (stored, backup) = (device.snapshot(), &home.read_backup(&away.backup()));
    let summary = restore::preview(&home, backup, &Choices::default());
    let namesakes = Vec::from_iter(summary.namesakes.iter().map(|each| (each.wins_here, each.wins_there)));
    assert_eq!((summary.results, namesakes, device.snapshot()), (2, vec![(1, 1), (0, 1)], stored));

    let choices = Choices { apart: vec![summary.namesakes[1].person], ..Choices::default() };
    restore::restore(&mut home, backup, &choices).unwrap();
    assert_eq!(standings(&device.open()), ["Ada 3 2 0 0", "Ben (2) 2 1 0 1", "Ben 1 0 0 0"]);
    let stored = device.snapshot();
    assert!(home.restore(&away.backup(), true).is_empty());
    assert_eq!(device.snapshot(), stored);
}

#[test]
fn two_renames_to_one_name_do_not_make_zed_beat_zed() {
    let ((_, mut home), mut away) = (household(&[Seat::Bee]), Device::default().open());
    away.restore(&home.backup(), true);
    home.rename(Seat::Bee, "Zed").unwrap();
    away.rename(Seat::Sunflower, "Zed").unwrap();
    assert_eq!(home.restore(&away.backup(), true).renames.len(), 1);
    assert_eq!(standings(&home), ["Zed (2) 1 0 0 0", "Zed 1 1 0 1"]);
    assert!(home.restore(&away.backup(), true).is_empty());
}

#[test]
fn two_who_were_merged_here_and_have_met_elsewhere_are_two_again() {
    let ((_, mut home), mut away) = (household(&[Seat::Bee]), Device::default().open());
    home.seat(["Cy", "Di"]);
    home.crown(Seat::Bee);
    away.restore(&home.backup(), true);
    away.seat(["Ada", "Cy"]);
    away.crown(Seat::Bee);
    home.apply(Amendment::Merge(home.who("Ada"), home.who("Cy"))).unwrap();
    home.restore(&away.backup(), true);
    assert_eq!(standings(&home), standings(&away));
}

#[test]
fn the_latest_rename_wins_in_either_direction() {
    let ((_, mut home), mut away) = (household(&[Seat::Bee]), Device::default().open());
    let older = home.backup();
    away.restore(&older, true);
    away.rename(Seat::Bee, "Addie").unwrap();
    home.rename(Seat::Bee, "Anna").unwrap();
    home.restore(&away.backup(), true);
    let renames = away.restore(&home.backup(), true).renames;
    assert_eq!(renames, [(DisplayName::Name("Addie".into()), DisplayName::Name("Anna".into()))]);
    away.restore(&older, true);
    assert_eq!([home.names(), away.names()], [["Anna", "Ben"]; 2]);
}

#[test]
fn a_rename_reaches_a_device_where_its_person_has_results() {
    let ((_, mut home), mut away) = (household(&[]), Device::default().open());
    away.restore(&home.backup(), true);
    away.crown(Seat::Bee);
    home.rename(Seat::Bee, "Anna").unwrap();
    home.seat(["Cy", "Di"]);
    away.restore(&home.backup(), true);
    assert_eq!(away.names(), ["Anna", "Ben"]);
}

#[test]
fn a_version_1_backup_of_unnamed_players_restores_once() {
    let (device, file) = (Device::default(), migration::BACKUP_V1.replace("Zoë", "Player 1"));
    device.open().restore(&file, true);
    let stored = device.snapshot();
    assert!(device.open().restore(&file, true).is_empty());
    assert_eq!(device.snapshot(), stored);
}

#[test]
fn of_two_version_1_backups_the_later_gives_the_name() {
    let mut session = Device::default().open();
    session.restore(migration::BACKUP_V1, true);
    session
        .restore(&migration::BACKUP_V1.replace("Ben", "Alf").replace("1790000000008", "1790000000009"), true);
    session.restore(migration::BACKUP_V1, true);
    assert_eq!(session.names(), ["Zoë", "Alf"]);
}

#[test]
fn a_restore_adds_its_games_beside_those_here() {
    let ((_, mut home), (_, mut away)) = (household(&[]), household(&[]));
    home.play("5");
    away.play("1 2");
    away.start(|setup| setup.rules = Rules::Vanishing).unwrap();
    away.play("3");
    let summary = home.restore(&away.backup(), true);
    assert_eq!((summary.games, summary.takes_board, home.data().set_aside().count()), (2, false, 2));
    assert_eq!(home.game().tournament.round().moves().len(), 1);
    assert!(home.restore(&away.backup(), true).is_empty());
}

#[test]
fn a_carried_game_is_one_game_throughout_and_then_one_result() {
    let ((_, mut tablet), mut laptop) = (household(&[]), Device::default().open());
    tablet.play("1 4 2 5 3");
    laptop.restore(&tablet.backup(), true);
    laptop.next_round();
    laptop.apply(Action::Resign(Seat::Sunflower)).unwrap();
    assert!(laptop.restore(&tablet.backup(), true).is_empty(), "a copy that is behind adds nothing");
    let summary = tablet.restore(&laptop.backup(), true);
    assert_eq!((summary.games, summary.advanced.len(), tablet.game().tournament.score().0), (0, 1, [2, 0]));
    laptop.restore(&tablet.backup(), true);
    assert_eq!([&tablet, &laptop].map(|each| each.data().unfinished_games().len()), [1, 1]);

    laptop.crown(Seat::Bee);
    tablet.restore(&laptop.backup(), true);
    for device in [tablet, laptop] {
        assert_eq!((device.wins(), device.data().unfinished_games()), ([1, 0], vec![]));
    }
}

#[test]
fn copies_that_went_different_ways_both_stay_and_the_preview_names_them() {
    let ((_, mut tablet), mut laptop) = (household(&[]), Device::default().open());
    tablet.play("5");
    laptop.restore(&tablet.backup(), true);
    tablet.play("1");
    laptop.play("9");
    assert_eq!(tablet.restore(&laptop.backup(), true).parted.len(), 1);
    assert_eq!((tablet.game().tournament.round().moves().len(), tablet.data().set_aside().count()), (2, 1));
}

#[test]
fn a_board_that_only_cleared_itself_is_not_a_second_game() {
    let ((_, mut tablet), mut laptop) = (household(&[]), Device::default().open());
    tablet.play("1 4 2 5 3");
    laptop.restore(&tablet.backup(), true);
    tablet.next_round();
    laptop.next_round();
    laptop.play("5");
    tablet.restore(&laptop.backup(), true);
    assert_eq!((tablet.game(), tablet.data().set_aside().count()), (laptop.game(), 0));
}

#[test]
fn a_correction_travels_and_the_carry_back_does_not_undo_it() {
    let corrections: [fn(&mut model::save::Session); 3] = [
        |session| session.apply(Amendment::RemoveResult(session.game().id)).unwrap(),
        |session| session.apply(Action::TakeBackResignation(session.game().revision)).unwrap(),
        |session| session.apply(Action::EndGame(session.data().unfinished_games()[0])).unwrap(),
    ];
    for (correct, left) in corrections.into_iter().zip([(0, 1), (0, 2), (1, 0)]) {
        let ((_, mut tablet), mut laptop) = (household(&[]), Device::default().open());
        tablet.play("5");
        tablet.seat(["Cy", "Di"]);
        tablet.crown(Seat::Bee);
        let older = tablet.backup();
        laptop.restore(&older, true);
        correct(&mut laptop);
        tablet.restore(&laptop.backup(), true);
        laptop.restore(&tablet.backup(), true);
        laptop.restore(&older, true);
        for data in [tablet.data(), laptop.data()] {
            let games = data.unfinished_games().into_iter().filter(|&id| !data.is_ended(id));
            assert_eq!((data.record.results().count(), games.count()), left);
        }
    }
}

#[test]
fn the_preview_says_what_is_hidden_or_brought_back_and_one_choice_turns_that_round() {
    let ((_, mut tablet), mut laptop) = (household(&[Seat::Bee]), Device::default().open());
    laptop.restore(&tablet.backup(), true);
    laptop.apply(Amendment::RemoveResult(tablet.game().id)).unwrap();
    let backup = tablet.read_backup(&laptop.backup());
    assert_eq!(restore::preview(&tablet, &backup, &Choices::default()).results_hidden, 1);
    let summary =
        restore::restore(&mut tablet, &backup, &Choices { keeps_as_here: true, ..Choices::default() });
    assert_eq!((summary.unwrap().results_hidden, tablet.wins()), (0, [1, 0]));
    assert_eq!((laptop.restore(&tablet.backup(), true).results_back, laptop.wins()), (1, [1, 0]));
}

#[test]
fn a_rename_and_a_helper_reach_the_namesake_who_was_joined_and_the_preview_says_so() {
    let ((_, mut tablet), (_, mut laptop)) = (household(&[Seat::Bee]), household(&[Seat::Bee]));
    laptop.restore(&tablet.backup(), true);
    tablet.rename(Seat::Bee, "Annie").unwrap();
    tablet.apply(Action::SetHelper(tablet.who("Annie"), true)).unwrap();
    assert_eq!(tablet.restore(&laptop.backup(), true).namesakes, []);
    let summary = laptop.restore(&tablet.backup(), true);
    assert_eq!(
        (summary.renames.len(), summary.helpers),
        (1, vec![(DisplayName::Name("Annie".into()), true)])
    );
    for device in [tablet, laptop] {
        assert_eq!(standings(&device), ["Annie 2 2 0 2", "Ben 2 0 0 0"]);
        assert!(device.data().has_helper(Seat::Bee));
    }
}

#[test]
fn two_who_were_kept_apart_or_separated_stay_two_on_both_and_nobody_is_asked_again() {
    for is_joined_first in [false, true] {
        let ((_, mut tablet), (_, mut laptop)) = (household(&[Seat::Bee]), household(&[Seat::Bee]));
        let summary = laptop.restore(&tablet.backup(), is_joined_first);
        if is_joined_first {
            tablet.restore(&laptop.backup(), true);
            summary.namesakes.iter().for_each(|each| laptop.apply(Amendment::Separate(each.person)).unwrap());
        }
        for _ in 0..2 {
            assert_eq!(tablet.restore(&laptop.backup(), true).namesakes, []);
            assert_eq!(laptop.restore(&tablet.backup(), true).namesakes, []);
        }
        assert_eq!((standings(&tablet).len(), standings(&tablet)), (4, standings(&laptop)));
    }
}

#[test]
fn undoing_a_restore_changes_only_what_the_restore_changed() {
    let ((device, mut home), (_, mut away)) = (household(&[Seat::Sunflower]), household(&[Seat::Bee]));
    away.apply(Amendment::SolvePuzzle(7)).unwrap();
    away.seat(["Cy", "Di"]);
    away.play("5");
    home.restore(&away.backup(), true);
    home.apply(Amendment::SolvePuzzle(8)).unwrap();

    device.open().undo_restore();
    let home = device.open();
    assert_eq!(standings(&home), ["Ada 1 0 0 0", "Ben 1 1 0 1"]);
    assert_eq!(
        ([7, 8].map(|day| home.data().puzzles().has_solved(day)), home.data().set_aside().count()),
        ([false, true], 0)
    );
}

#[test]
fn undoing_a_restore_gives_the_empty_board_and_a_cleared_record_back_at_any_time() {
    let (device, mut session) = household(&[Seat::Bee]);
    let older = session.backup();
    session.apply(Amendment::ClearRecord).unwrap();
    session.restore(&older, true);
    session.undo_restore();
    assert_eq!((device.open().wins(), session.data().record.removals().len()), ([0, 0], 1));

    let device = Device::default();
    let (mut session, empty) = (device.open(), seen(&device.open()));
    session.restore(migration::BACKUP_V1, true);
    session.undo_restore();
    assert_eq!(seen(&device.open()), empty);
    session.restore(migration::BACKUP_V1, true);
    CLOCK_OFFSET.set(1000 * 86_400_000);
    session.undo_restore();
    assert!(restore::undo(&mut session).is_err());
}

#[test]
fn a_tournament_won_on_two_devices_counts_twice_and_says_so() {
    let ((_, mut home), mut away) = (household(&[]), Device::default().open());
    home.play("1 4 2 5 3");
    let carried = home.backup();
    away.restore(&carried, true);
    home.crown(Seat::Bee);
    away.crown(Seat::Sunflower);
    for won_twice in [1, 0] {
        assert_eq!(home.restore(&away.backup(), true).won_twice, won_twice);
        assert_eq!(away.restore(&home.backup(), true).won_twice, won_twice);
        assert_eq!([home.wins(), away.wins()], [[1, 1]; 2]);
    }
    away.start(|_| {}).unwrap();
    assert!(away.restore(&carried, true).is_empty());
}

#[test]
fn a_restore_that_does_not_fit_changes_nothing() {
    let (device, mut session) = household(&[Seat::Sunflower]);
    let backup = session.read_backup(&household(&[Seat::Bee; 9]).1.backup());
    let before = (device.snapshot(), seen(&session));
    device.quota.set(Some(device.size() + 900));
    assert_eq!(restore::restore(&mut session, &backup, &Choices::default()), Err(SaveError::Full));
    assert_eq!((device.snapshot(), seen(&session)), before);
}

#[test]
fn after_a_restore_is_undone_the_next_asks_again_who_is_who() {
    let ((_, mut home), (_, away)) = (household(&[Seat::Bee]), household(&[Seat::Bee]));
    assert_eq!(home.restore(&away.backup(), true).namesakes.len(), 2);
    home.undo_restore();
    assert_eq!(home.restore(&away.backup(), false).namesakes.len(), 2);
    assert_eq!(home.wins(), [1, 0]);
}
