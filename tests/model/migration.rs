//! What each format version wrote. The samples are never edited: a new version adds its own.

use model::{
    changes::{Action, Amendment},
    event::PairingId,
    save::{SaveError, Session, Store},
    settings::Language,
};
use rules::{Rules, Seat};
use serde_json::{Value, json};

use crate::{
    browser::{Device, Play, seen, standings},
    support::square,
};

pub const STORE_V1: &str = include_str!("../samples/v1/store.json");
pub const BACKUP_V1: &str = include_str!("../samples/v1/backup.json");
pub const STORE_V2: &str = include_str!("../samples/v2/store.json");
pub const BACKUP_V2: &str = include_str!("../samples/v2/backup.json");
pub const STORE_V3: &str = include_str!("../samples/v3/store.json");
pub const BACKUP_V3: &str = include_str!("../samples/v3/backup.json");
const STORE_V4: &str = include_str!("../samples/v4/store.json");
pub const BACKUP_V4: &str = include_str!("../samples/v4/backup.json");

/// A league that has ended and left the board, a cup that was won and left it, and a cup that has just been won.
const SCHOOL_V3: &str = include_str!("../samples/v3/school.json");

fn opened_and_restored(store: &str, backup: &str) -> [Session; 2] {
    let device = Device::default();
    device.open().restore(backup, true);
    [Device::holding(store), device].map(|device| {
        assert_eq!(device.open().damaged(), 0);
        assert!(device.keys().iter().all(|key| key.starts_with("bee-and-sunflower:4:")));
        device.open()
    })
}

#[test]
fn format_1_opens_whole() {
    for session in opened_and_restored(STORE_V1, BACKUP_V1) {
        let (data, tournament) = (session.data(), &session.game().tournament);
        assert_eq!(session.names(), ["Zoë", "Ben"]);
        assert_eq!(standings(&session), ["Ben 2 1 0 1", "Zoë 3 1 0 0", "expert 1 1 0 1"]);
        assert!(data.record.results().all(|result| result.at / 1000 == 1_790_000_000));
        assert_eq!((tournament.rounds().count(), tournament.score().0), (4, [0, 1]));
        assert_eq!(
            (tournament.round().rules(), tournament.round().moves()),
            (Rules::Vanishing, &[5, 1].map(square)[..])
        );
        assert_eq!(
            (data.settings.auto_clear, data.settings.letters, data.has_helper(Seat::Bee)),
            (false, true, true)
        );
    }
}

#[test]
fn format_2_opens_whole() {
    for mut session in opened_and_restored(STORE_V2, BACKUP_V2) {
        let (settings, tournament) = (session.data().settings, &session.game().tournament);
        assert_eq!(standings(&session), ["Ben 2 0 0 0", "Cy 2 0 0 0", "Zoë 3 3 1 3", "clever 1 1 0 1"]);
        assert!(session.is_in_event(), "the cup goes on");
        assert_eq!((tournament.rules(), tournament.score().0), (Rules::Vanishing, [0, 1]));
        assert_eq!((settings.sound, settings.numbers, settings.guided), (true, true, true));
        assert_eq!((settings.language, session.data().puzzles().streak(20_001)), (Language::new("es"), 2));
        session.apply(Action::TakeBackResignation(session.game().revision)).unwrap();
        assert_eq!(session.game().tournament.round().legal().count(), 7);
    }
}

#[test]
fn format_3_opens_whole() {
    let [mut stored, restored] = opened_and_restored(STORE_V3, BACKUP_V3);
    // A backup leaves out the game with a friend.
    for (session, set_aside) in [(&stored, 3), (&restored, 2)] {
        let (data, tournament) = (session.data(), &session.game().tournament);
        assert_eq!(standings(session), ["Ben 4 3 1 3", "Cy 1 0 0 0", "Zoë 4 2 0 0", "ليلى 1 0 0 0"]);
        assert_eq!((tournament.score().0, tournament.round().moves()), ([1, 0], &[5, 1].map(square)[..]));
        assert_eq!(data.set_aside().filter_map(|id| data.find_game(id)).count(), set_aside);
        let league = data.set_aside().find_map(|id| data.event(id)).map(|copy| &copy.event).unwrap();
        assert_eq!(league.board_to_play(PairingId { round: 0, desk: 1 }).round().moves().len(), 2);
        assert_eq!(data.record.results().filter_map(|result| session.data().moves(result.id)).count(), 4);
        assert_eq!((data.settings.language, data.puzzles().streak(20_800)), (Language::new("ar"), 1));
    }
    (0..2).for_each(|_| stored.bring_back(0));
    assert_eq!((stored.data().record.results().count(), stored.data().set_aside().count()), (6, 4));
}

#[test]
fn games_whose_revision_is_their_id_stay_apart() {
    let device = Device::holding(STORE_V3);
    for (key, text) in device.snapshot().into_iter().filter(|(key, _)| key.contains(":game:")) {
        let mut game: Value = serde_json::from_str(&text).unwrap();
        game["revision"] = game["id"].clone();
        device.put(&key, &game.to_string());
    }
    let games = |device: Device| device.open().data().unfinished_games().len();
    assert_eq!(games(device), games(Device::holding(STORE_V3)));
}

/// The sample is a random walk over two devices, chosen for the many kinds of fact in it.
#[test]
fn format_4_opens_whole() {
    let [stored, restored] = opened_and_restored(STORE_V4, BACKUP_V4);
    // A backup leaves out the game with a friend, which is the one on the board.
    for (session, friend_games, bee) in [(&stored, 1, "Player 1"), (&restored, 0, "Player 2")] {
        let data = session.data();
        assert_eq!(session.names(), [bee, "Di"]);
        assert_eq!(
            standings(session)[..5],
            ["ADA (2) 2 1 1 1", "ADA 2 0 0 0", "Ben 6 3 2 2", "Cy 6 2 0 0", "Di 8 5 1 0"]
        );
        assert_eq!((data.record.all_results().count(), data.finished_events().len()), (34, 5));
        assert_eq!(data.friend_games().len(), friend_games);
    }
    assert_eq!((stored.data().set_aside().count(), stored.data().record.removals().len()), (6, 1));
    assert_eq!(crate::browser::record(&stored), crate::browser::record(&restored));
}

#[test]
fn a_league_that_format_3_held_as_a_removal_is_a_finished_event() {
    let session = Device::holding(SCHOOL_V3).open();
    let data = session.data();
    assert_eq!((data.finished_events().len(), data.record.removals().len()), (2, 1));
    assert_eq!(standings(&session), ["Ana 4 1 0 0", "Ben 4 4 2 4", "Chloé 3 1 1 0", "Eli 1 0 0 0"]);
    assert_eq!(data.record.trophies().count(), 3, "the league's winner has one too");
}

#[test]
fn a_league_whose_results_were_cleared_in_format_3_comes_back_with_them() {
    let device = Device::holding(SCHOOL_V3);
    let ids = device.keys().into_iter().filter(|key| key.contains(":result:") || key.contains(":trophy:"));
    let ids = Vec::from_iter(ids.map(|key| key.rsplit(':').next().unwrap().to_owned()));
    let clear = json!({ "id": "0000000000000001", "at": 1_800_000_000_000_u64, "of": "record", "ids": ids });
    device.put("bee-and-sunflower:3:removal:0000000000000001", &clear.to_string());
    // What is left is the cup whose winner the page had not yet taken into the record.
    assert_eq!(device.open().data().finished_events().len(), 1);
    device.open().bring_back(0);
    assert_eq!(standings(&device.open()), standings(&Device::holding(SCHOOL_V3).open()));
}

#[test]
fn two_devices_that_each_migrate_one_history_have_nothing_new_for_each_other() {
    for (store, backup) in [(STORE_V1, BACKUP_V1), (STORE_V2, BACKUP_V2), (STORE_V3, BACKUP_V3)] {
        let [mut stored, mut restored] = opened_and_restored(store, backup);
        let before = seen(&stored);
        restored.restore(&stored.backup(), true);
        for file in [backup, &restored.backup()] {
            stored.restore(file, true);
            assert_eq!(seen(&stored), before);
        }
    }
}

/// Format 2 just after its record was cleared: Zoë and Ben have new ids, and the regret holds the rest.
fn cleared() -> String {
    let old: Value = serde_json::from_str(STORE_V1).unwrap();
    let swap = |text: &Value| text.as_str().unwrap().replace('"', "'");
    let entries = old.as_object().unwrap().iter().filter(|(key, _)| !key.ends_with("settings"));
    let entries =
        Vec::from_iter(entries.map(|(key, text)| (key.replace("bee-and-sunflower:", ""), swap(text))));
    let table = old["bee-and-sunflower:table"].as_str().unwrap().replace(r#""version":1"#, r#""version":2"#);
    json!({
        "bee-and-sunflower:2:table": table.replace("fd8c", "0000").replace("55d7", "0000"),
        "bee-and-sunflower:2:regret": json!({ "version": 2, "undoes": "record", "entries": entries }).to_string(),
    })
    .to_string()
}

#[test]
fn a_record_that_was_cleared_in_format_2_can_still_be_brought_back() {
    let device = Device::holding(&cleared());
    assert_eq!(device.open().wins(), [0, 0]);
    device.open().bring_back(0);
    assert_eq!(standings(&device.open()), standings(&Device::holding(STORE_V1).open()));
    assert_eq!(device.open().wins(), [1, 1]);
}

#[test]
fn a_migration_that_stops_after_any_write_shows_everything_and_is_finished_later() {
    for sample in [STORE_V1, STORE_V2, &cleared(), STORE_V3, SCHOOL_V3] {
        let whole = |session: &Session| {
            let data = session.data();
            (
                seen(session),
                data.record.all_results().count(),
                data.record.removals().len(),
                data.finished_events().len(),
            )
        };
        let device = Device::holding(sample);
        let expected = whole(&device.open());
        for writes in 0..device.log.borrow().len() {
            let (full, dying) = (Device::holding(sample), Device::holding(sample));
            full.writes_left.set(Some(writes));
            assert_eq!(whole(&full.open()), expected, "with room for {writes} writes");
            full.writes_left.set(None);
            dying.dies_after.set(Some(writes));
            dying.open();
            dying.dies_after.set(None);
            for later in [full, dying] {
                assert_eq!(later.open().damaged(), 0, "after {writes} writes");
                assert_eq!(whole(&later.open()), expected, "after {writes} writes");
                assert!(later.keys().iter().all(|key| key.starts_with("bee-and-sunflower:4:")));
            }
        }
    }
}

fn result(number: u64) -> (String, String) {
    let (id, players) = (
        format!("{number:016x}"),
        json!([{ "id": "fd8c671699409cfa", "name": "Ada" }, { "id": "55d754f7c9ed6591", "name": "Ben" }]),
    );
    let text = json!({ "version": 1, "id": id, "at": number, "rules": "classic", "players": players, "score": [3, 0] });
    (format!("bee-and-sunflower:result:{id}"), text.to_string())
}

#[test]
fn a_store_that_is_nearly_full_is_migrated() {
    let device = Device::holding(STORE_V1);
    (1..=300).map(result).for_each(|(key, text)| device.put(&key, &text));
    device.quota.set(Some(device.size() + 1000));
    assert_eq!((device.open().error(), device.open().wins()), (None, [301, 1]));

    let device = Device::holding(SCHOOL_V3);
    device.quota.set(Some(device.size() + 1000));
    assert_eq!(device.open().error(), None);
}

#[test]
fn an_old_key_that_turns_up_later_counts_once_and_undoes_nothing() {
    let device = Device::holding(STORE_V1);
    let mut session = device.open();
    session.rename(Seat::Bee, "Anna").unwrap();
    session.play("9");
    session.apply(Amendment::SolvePuzzle(1)).unwrap();
    for _ in 0..2 {
        let (key, text) = result(1);
        device.put(&key, &text);
        device.put(
            "bee-and-sunflower:table",
            &Device::holding(STORE_V1).get("bee-and-sunflower:table").unwrap(),
        );
        let later = device.open();
        assert_eq!((later.names(), later.wins(), later.game()), (session.names(), [2, 1], session.game()));
        assert_eq!(later.data().set_aside().count(), 0);
    }
}

#[test]
fn an_old_key_with_a_newer_entry_stops_the_migration() {
    let device = Device::holding(STORE_V1);
    device.put("bee-and-sunflower:2:table", r#"{"version":99}"#);
    let stored = device.snapshot();
    assert_eq!((device.open().error(), device.snapshot()), (Some(SaveError::Newer), stored));
}
