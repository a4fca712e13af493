//! Backup files as people keep them.

use model::{
    save::{BACKUP_LIMIT, Backup, BackupError},
    tournament::{MOVE_LIMIT, ROUND_LIMIT},
};
use rules::Seat;
use serde_json::{Value, json};

use crate::{
    browser::{Device, Play, household, seen, without_store},
    migration::BACKUP_V3,
};

fn file() -> String {
    let (_, mut source) = household(&[Seat::Bee, Seat::Sunflower]);
    source.rename(Seat::Bee, "Zoë").unwrap();
    source.backup()
}

fn refusal(file: impl AsRef<[u8]>) -> BackupError {
    Backup::read(file.as_ref(), &without_store()).unwrap_err()
}

/// The place of the first fact of a kind.
fn place_of(file: &str, kind: &str) -> usize {
    let tree: Value = serde_json::from_str(file).unwrap();
    tree["facts"].as_array().unwrap().iter().position(|fact| fact["says"].get(kind).is_some()).unwrap()
}

fn edited(file: &str, pointer: &str, value: Value) -> String {
    let mut tree: Value = serde_json::from_str(file).unwrap();
    *tree.pointer_mut(pointer).unwrap() = value;
    tree.to_string()
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    fn with_floats(tree: &mut Value) {
        match tree {
            Value::Number(number) => *tree = number.as_f64().into(),
            Value::Array(items) => items.iter_mut().for_each(with_floats),
            Value::Object(fields) => fields.values_mut().for_each(with_floats),
            _ => {}
        }
    }
    let clean = file();
    let mut tree: Value = serde_json::from_str(&clean).unwrap();
    with_floats(&mut tree);
    let resaved = format!("\u{feff}{tree:#}\n").replace('\n', "\r\n").replace('ë', r"\u00eb");
    assert!(resaved.contains("\"version\": 4.0"));
    let decomposed = clean.replace('ë', "e\u{308}");
    let [clean, resaved, decomposed] = [clean, resaved, decomposed].map(|file| {
        let mut session = Device::default().open();
        session.restore(&file, true);
        seen(&session)
    });
    assert_eq!([&resaved, &decomposed], [&clean; 2]);
}

#[test]
fn a_time_may_have_an_exponent() {
    let mut session = Device::default().open();
    let file = file();
    let pointer = format!("/facts/{}/says/game/at", place_of(&file, "game"));
    session.restore(&edited(&file, &pointer, json!("AT")).replace("\"AT\"", "1.79e12"), true);
    assert_eq!(session.data().record.latest_results(None, 2)[1].at, 1_790_000_000_000);
}

#[test]
fn another_encoding_is_named_as_the_cause() {
    let windows_1252 = Vec::from_iter(file().chars().map(|character| character as u8));
    let utf_16 = |text: String| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [windows_1252, utf_16(format!("\u{feff}{}", file())), utf_16(file().replace('ë', "e"))] {
        assert_eq!(refusal(bytes), BackupError::NotUtf8);
    }
}

#[test]
fn other_files_are_told_from_damaged_ones() {
    for other in [&b""[..], br#"{"version":1,"game":"chess"}"#, b"\x89PNG\r\n"] {
        assert_eq!(refusal(other), BackupError::Foreign);
    }
    assert_eq!(refusal(edited(&file(), "/version", json!(5))), BackupError::Newer);
    assert_eq!(refusal(" ".repeat(BACKUP_LIMIT + 1)), BackupError::TooLarge);
}

#[test]
fn damage_is_placed_by_line_and_column_or_by_entry_and_field() {
    let cut = "{\"game\": \"bee-and-sunflower\",\r\n\"é\": 1, ?";
    assert_eq!(refusal(cut), BackupError::Malformed { line: 2, column: 9 });
    let file = file();
    for (kind, pointer, value, field) in [
        ("game", "/says/game/at", json!(1.5), "says.game.at"),
        ("game", "/says/game", json!({}), "says.game.id"),
        ("game", "/says/game/score", json!([3, 3]), "says.game.score"),
        ("game", "/says/game/score", json!(null), "says.game.moves"),
        ("game", "/stamp", json!(u64::MAX), "stamp"),
        ("name", "/says/name/1", json!(""), "says.name[1]"),
    ] {
        let place = place_of(&file, kind);
        let damaged = edited(&file, &format!("/facts/{place}{pointer}"), value);
        assert_eq!(refusal(damaged), BackupError::Impossible(format!("facts[{place}].{field}")));
    }
}

#[test]
fn damage_in_an_earlier_format_is_placed_too() {
    for (pointer, value, place) in [
        ("/results/0/at", json!(1.5), "results[0].at"),
        ("/results/0", json!({}), "results[0].id"),
        ("/results/1/score", json!([3, 3]), "results[1].score"),
        ("/games/1/tournament/rounds/0/moves", json!([55, 55]), "games[1]"),
        ("/people/1/name", json!(""), "people[1].name"),
        ("/events/6f5c7f187cba85c4/terms/wins", json!(0), "games[0]"),
        ("/events/6f5c7f187cba85c4/entrants", json!([]), "games[0]"),
        ("/events/6f5c7f187cba85c4/draw/league/rounds/0/bye", json!(1), "games[0]"),
        ("/events/6f5c7f187cba85c4/verdicts/0/0/desk", json!(9), "games[0]"),
    ] {
        assert_eq!(refusal(edited(BACKUP_V3, pointer, value)), BackupError::Impossible(place.into()));
    }
}

#[test]
fn a_tournament_past_a_limit_is_refused_before_it_is_replayed() {
    let round = |moves: usize| json!({ "rules": "vanishing", "moves": vec![1; moves] });
    for rounds in [vec![round(0); ROUND_LIMIT + 1], vec![round(MOVE_LIMIT / 2 + 1); 2]] {
        assert_eq!(
            refusal(edited(BACKUP_V3, "/games/0/tournament/rounds", rounds.into())),
            BackupError::TooLong
        );
    }
}
