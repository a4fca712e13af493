//! An event as it is stored.

use model::event::{Attendance, Event, EventAct, EventKind};
use rules::Seat;
use serde_json::{Value, json};

use crate::helpers::{RESULT, any_result, at, event, numbered, played};

fn any_act(event: &Event, rng: &mut fastrand::Rng) -> EventAct {
    let id = rng.choice(event.pairings()).unwrap().id;
    let entrant = rng.choice(Vec::from_iter(event.entrants())).unwrap();
    match rng.u8(..20) {
        0..8 => EventAct::Enter(event.ready().next().map_or(id, |pairing| pairing.id), any_result(rng)),
        8 => EventAct::Enter(id, any_result(rng)),
        9 => EventAct::TakeBack(id),
        10 => EventAct::Mark(entrant, rng.choice([Attendance::Absent, Attendance::Withdrawn]).unwrap()),
        11..14 => EventAct::Mark(entrant, Attendance::Present),
        14 => EventAct::Add(numbered(rng.usize(..20))),
        15 => EventAct::End,
        16 => EventAct::Reopen,
        _ => EventAct::NextRound,
    }
}

#[test]
fn whatever_is_done_to_an_event_it_reads_back_and_a_refusal_changes_nothing() {
    for seed in 0..60 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut event = event([EventKind::Cup, EventKind::League][seed as usize % 2], rng.usize(3..15));
        for _ in 0..100 {
            if let Some(pairing) = event.ready().last().filter(|_| rng.u8(..10) == 0)
                && event.board(pairing.id).is_none()
            {
                let moves = &[1, 4, 2, 5, 3][..rng.usize(3..=5)];
                event.observe(pairing.id, &played(&event, pairing.id, moves), RESULT);
            }
            let (before, act) = (event.clone(), any_act(&event, &mut rng));
            if event.apply(act).is_err() {
                assert_eq!(event, before, "{act:?}");
            }
            let text = serde_json::to_string(&event).unwrap();
            assert_eq!(serde_json::from_str::<Event>(&text).expect(&text), event, "seed {seed}");
        }
    }
}

#[test]
fn an_event_that_cannot_have_happened_is_refused() {
    let verdict = |round, desk, verdict: Value| json!([at(round, desk), verdict]);
    let won = || json!({ "entered": "bee" });
    let faults = [
        (EventKind::Cup, "/terms/wins", json!(0), "terms"),
        (EventKind::Cup, "/entrants", json!([]), "entrants"),
        (EventKind::Cup, "/entrants/1/0", json!("0000000000000000"), "entrants"),
        (EventKind::Cup, "/draw/cup/draw", json!([]), "draw"),
        (EventKind::Cup, "/draw/cup/draw/0/0", json!(200), "draw"),
        (EventKind::Cup, "/verdicts", json!([verdict(1, 0, won())]), "verdicts"),
        (EventKind::Cup, "/verdicts", json!([verdict(0, 0, json!("draw"))]), "verdicts"),
        (EventKind::League, "/draw/league/rounds", json!([]), "draw"),
        (EventKind::League, "/draw/league/rounds/0/bye", json!(0), "draw"),
        (EventKind::League, "/verdicts", json!([verdict(0, 0, won()), verdict(0, 0, won())]), "verdicts"),
        (EventKind::League, "/verdicts", json!([verdict(0, 9, won())]), "verdicts"),
    ];
    for (kind, path, value, part) in faults {
        let mut sound = event(kind, 4);
        sound.apply(EventAct::Enter(at(0, 0), Some(Seat::Bee))).unwrap();
        let mut stored = json!(sound);
        *stored.pointer_mut(path).unwrap() = value;
        let error = serde_json::from_value::<Event>(stored).unwrap_err().to_string();
        assert!(error.contains(part), "{path}: {error}");
    }
}
