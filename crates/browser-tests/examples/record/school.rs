//! One history of a school, as the baseline stores it and as this build does.

use std::{
    cell::RefCell,
    collections::BTreeMap,
    rc::Rc,
    time::{SystemTime, UNIX_EPOCH},
};

use browser_tests::Stopped;
use model::{changes::upkeep, id::Id, save::Session};
use serde_json::{Value, json};

const CLASS: u64 = 30;
const ROUNDS: u64 = 5;

/// What is on the board.
#[derive(Clone, Copy, PartialEq)]
pub enum Open {
    Game,
    League,
}

/// A year has 10 classes of 30, and 40 leagues of 75 results. All but the last league have ended.
pub fn in_format_3(years: u64, open: Open) -> Value {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_millis() as u64;
    let mut store = json!({});
    let mut put =
        |key: String, value: Value| store[format!("bee-and-sunflower:3:{key}")] = value.to_string().into();
    let person = |number: u64| Id(1).with(number);
    for number in 0..years * 10 * CLASS {
        let (id, name) = (person(number), format!("Pupil number {number}"));
        let profile = json!({
            "id": id, "name": name, "named_at": 0, "merged_into": null, "is_friend": false, "has_helper": false, "clears": 0,
        });
        put(format!("person:{id}"), profile);
    }
    let game = |id: Id, mode: Value, goal: u8| {
        let board = json!({ "goal": goal, "opener": "bee", "rounds": [{ "rules": "classic", "moves": [], "resigned": null }] });
        json!({ "id": id, "mode": mode, "tournament": board, "revision": id, "played_at": now, "owes_result": false })
    };

    let mut board = Id(0);
    for league in 0..years * 40 {
        let (id, is_ended) = (Id(2).with(league), league + 1 < years * 40);
        let people = Vec::from_iter((0..CLASS).map(|place| person(league / 4 * CLASS + place)));
        let (mut rounds, mut verdicts) = (Vec::new(), Vec::new());
        for round in 0..ROUNDS {
            let desks =
                Vec::from_iter((0..CLASS / 2).map(|desk| [desk, CLASS / 2 + (desk + round) % (CLASS / 2)]));
            for (desk, pair) in (0..).zip(&desks) {
                verdicts.push(json!([{ "round": round, "desk": desk }, { "entered": "bee" }]));
                let result = id.with(u64::from_be_bytes(*b"pairings")).with(round).with(desk);
                let text = json!({
                    "id": result, "at": now - 1_000_000 + league * 100 + verdicts.len() as u64, "rules": "classic",
                    "players": pair.map(|place| people[place as usize]), "score": [1, 0], "is_entered": true,
                });
                put(format!("result:{result}"), text);
            }
            rounds.push(json!({ "desks": desks, "bye": null }));
        }
        let event = json!({
            "terms": { "rules": "classic", "wins": 1 }, "entrants": Vec::from_iter(people.iter().map(|id| json!([id, "present"]))),
            "draw": { "league": { "rounds": rounds, "ended": is_ended } }, "verdicts": verdicts, "boards": [], "overruled": [],
        });
        put(format!("event:{id}"), event);
        let progress = json!({ if is_ended { "leagueended" } else { "league" }: ROUNDS });
        let seated = json!({ "people": people[..2], "on_board": null, "progress": progress, "entrants": CLASS, "trophy": id.with(0) });
        put(format!("game:{id}"), game(id, json!({ "event": seated }), 1));
        if is_ended {
            put(format!("removal:{id}"), json!({ "id": id, "at": now, "of": "game", "ids": [id] }));
        }
        board = id;
    }

    let pair = [person(0), person(1)];
    if open == Open::Game {
        board = Id(3);
        put(format!("game:{board}"), game(board, json!({ "together": pair }), 3));
    }
    put("current".into(), json!({ "version": 3, "game": board, "people": pair, "side": "bee" }));
    store
}

/// Each result gets a key of its own, as it does in play.
pub fn in_todays_format(format_3: &Value) -> Value {
    let store: Rc<RefCell<BTreeMap<String, String>>> =
        Rc::new(serde_json::from_value(format_3.clone()).unwrap());
    let mut session = Session::load(Box::new(Stopped), Some(Box::new(store.clone())));
    upkeep(&mut session);
    assert_eq!(session.damaged(), 0);
    json!(store.take())
}

/// The characters that a store takes.
pub fn size(store: &Value) -> f64 {
    store
        .as_object()
        .unwrap()
        .iter()
        .map(|(key, text)| key.len() + text.as_str().unwrap().len())
        .sum::<usize>() as f64
}
