//! Made-up stored entries.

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
