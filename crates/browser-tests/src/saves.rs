//! Made-up stored entries. Most are in format 1, which is the shortest, and which the page migrates.

use serde_json::{Value, json};

pub const TABLE: &str = "bee-and-sunflower:table";

fn people() -> Value {
    json!([{ "id": "000000000000000a", "name": "Ada" }, { "id": "000000000000000b", "name": "Ben" }])
}

/// A store in which Ada and Ben have made these moves in their first round.
pub fn table(rules: &str, moves: &[u8]) -> Value {
    let table = json!({
        "version": 1, "id": "ffffffffffffffff", "moment": "ffffffffffffffff", "people": people(),
        "opener": "bee", "rounds": [{ "rules": rules, "moves": moves }], "next_rules": rules,
    });
    json!({ TABLE: table.to_string() })
}

/// As [`table`], with these rounds. The last may be under way.
pub fn rounds(rules: &str, rounds: &[&str]) -> Value {
    let round = |moves: &&str| json!({ "rules": rules, "moves": Vec::from_iter(moves.split_whitespace().map(|each| each.parse::<u8>().unwrap())) });
    edited(table(rules, &[]), "rounds", rounds.iter().map(round).collect())
}

/// The same store, with the computer in Ben's seat.
pub fn against(level: &str, store: Value) -> Value {
    edited(edited(store, "computer", level.into()), "next_computer", level.into())
}

/// The same store, with the helper looking after Ben.
pub fn with_helper(mut store: Value) -> Value {
    let settings = json!({ "version": 1, "auto_clear": true, "letters": false, "helper": "sunflower" });
    store["bee-and-sunflower:settings"] = settings.to_string().into();
    store
}

fn edited(mut store: Value, field: &str, value: Value) -> Value {
    let mut table: Value = serde_json::from_str(store[TABLE].as_str().unwrap()).unwrap();
    table[field] = value;
    store[TABLE] = table.to_string().into();
    store
}

/// A store in which they have finished this many tournaments. Ben won every third.
pub fn record(count: u64) -> Value {
    let mut store = table("classic", &[]);
    for number in 1..=count {
        let id = format!("{number:016x}");
        let result = json!({
            "version": 1, "id": id, "at": 1_780_000_000_000 + number * 3_600_000, "rules": "classic",
            "players": people(), "score": if number % 3 == 0 { [1, 3] } else { [3, 2] },
        });
        store[format!("bee-and-sunflower:result:{id}")] = result.to_string().into();
    }
    store
}

/// A whole round of Ultimate, the same each time, which ends in a win.
pub fn ultimate_round() -> Vec<u8> {
    use rules::{Outcome, Round, Rules, Seat};
    let play_out = |stride: usize| {
        let mut round = Round::new(Rules::Ultimate, Seat::Bee);
        while let Some(square) =
            round.legal().nth(stride * (round.moves().len() + 1) % round.legal().count().max(1))
        {
            round.play(square).unwrap();
        }
        round
    };
    let round = (5..).map(play_out).find(|round| round.outcome() != Some(Outcome::Draw)).unwrap();
    round.moves().iter().map(|&square| square.into()).collect()
}

pub const PUPILS: [&str; 16] = [
    "Ada",
    "Ben",
    "Chloé",
    "Dmitri",
    "Eli",
    "Fatima",
    "Gus",
    "Hana",
    "Isabella Rose",
    "Jun",
    "Kofi",
    "ليلى",
    "Mateo",
    "Nia",
    "Oskar",
    "Priya",
];

fn pupil(index: usize) -> Value {
    let name = PUPILS.get(index).map_or(format!("Pupil {index}"), |&name| name.into());
    json!({ "id": format!("{:016x}", index + 10), "name": name })
}

/// A store in which so many people, Ada and Ben among them, have finished so many tournaments.
/// Every seventh was against the computer.
pub fn classroom(people: usize, results: usize) -> Value {
    let mut store = table("classic", &[]);
    for number in 0..results {
        let (id, own) = (format!("{number:016x}"), number % people);
        let level = ["Easy", "Medium", "Hard"][number % 3];
        let computer = json!({ "id": level.to_lowercase(), "name": format!("{level} computer") });
        let other = if number % 7 == 6 { computer } else { pupil((own + 1 + number / people % 2) % people) };
        let result = json!({
            "version": 1, "id": id, "at": 1_780_000_000_000 + number as u64 * 3_600_000, "rules": "classic",
            "players": [pupil(own), other], "score": if number % 5 < own % 4 { [1, 3] } else { [3, number % 3] },
        });
        store[format!("bee-and-sunflower:result:{id}")] = result.to_string().into();
    }
    store
}

/// A store in format 3, with so many games under way between Ada and one pupil after another.
/// The first is on the board.
pub fn games(count: usize) -> Value {
    let (mut store, ultimate) = (json!({}), ultimate_round());
    let mut put =
        |name: String, value: Value| store[format!("bee-and-sunflower:3:{name}")] = value.to_string().into();
    let person = |index: usize| pupil(index)["id"].as_str().unwrap().to_owned();
    for index in 0..=count {
        let profile = json!({
            "id": person(index), "name": pupil(index)["name"], "named_at": 0, "is_friend": false, "has_helper": false, "clears": 0,
        });
        put(format!("person:{}", person(index)), profile);
    }
    for index in 1..=count {
        let (id, round) = (
            format!("{:016x}", index << 32),
            |rules, moves: &[u8]| json!({ "rules": rules, "moves": moves }),
        );
        let rounds = match index % 2 {
            0 => json!([round("ultimate", &ultimate[..30])]),
            _ => json!([round("classic", &[1, 4, 2, 5, 3]), round("classic", &[5, 1, 9][..index % 3 + 1])]),
        };
        let game = json!({
            "id": id, "mode": { "together": [person(0), person(index)] }, "revision": id, "owes_result": false,
            "tournament": { "goal": 3, "opener": "bee", "rounds": rounds }, "played_at": 1_790_000_000_000 - index as u64 * 86_400_000,
        });
        put(format!("game:{id}"), game);
    }
    let current = json!({ "version": 3, "game": format!("{:016x}", 1_u64 << 32), "people": [person(0), person(1)], "side": "bee" });
    put("current".into(), current);
    store
}
