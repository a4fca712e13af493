//! Made-up stored entries. They are in format 1, which is the shorter and is read for ever.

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
    let round = |moves: &&str| {
        json!({ "rules": rules, "moves": Vec::from_iter(moves.split_whitespace().map(|each| each.parse::<u8>().unwrap())) })
    };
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
    use bee_and_sunflower::{Outcome, Round, Rules, Seat};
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
