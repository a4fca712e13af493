//! An event as it is stored.

use model::{
    changes::event::{EventStep, RunEvent},
    event::{Attendance, Event, EventAct, EventKind},
    save::{Backup, BackupError},
};
use serde_json::{Value, json};

use crate::{
    browser::{Device, Play},
    helpers::{Run, any_result, numbered, played},
};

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

/// All that can be read of an event.
fn reading(event: &Event) -> String {
    let entrants = Vec::from_iter(event.entrants().map(|each| (event.person(each), event.attendance(each))));
    let boards = Vec::from_iter(event.ready().map(|pairing| event.board(pairing.id)));
    format!("{:?}", (entrants, event.pairings(), boards, event.is_over(), event.standings()))
}

#[test]
fn whatever_is_done_to_an_event_its_facts_say_the_same_and_a_refusal_changes_nothing() {
    for seed in 0..40 {
        let (mut rng, device) = (fastrand::Rng::with_seed(seed), Device::default());
        let mut session = device.open();
        session.start_event([EventKind::Cup, EventKind::League][seed as usize % 2], rng.usize(3..12));
        let mut latecomers = 100..;
        for _ in 0..60 {
            let mut event = session.event();
            if rng.u8(..10) == 0
                && !event.is_over()
                && let Some(pairing) = event.ready().last()
                && event.board(pairing.id).is_none()
            {
                let moves = &[1, 4, 2, 5, 3][..rng.usize(3..=5)];
                event.observe(pairing.id, &played(&event, pairing.id, moves));
                session.step(EventStep::Play(pairing.id));
                moves.iter().for_each(|number| session.play(&number.to_string()));
            }
            let act = match any_act(&event, &mut rng) {
                // Latecomers are listed in the order of their ids.
                EventAct::Add(_) => EventAct::Add(numbered(latecomers.next().unwrap())),
                act => act,
            };
            let (before, outcome) = (event.clone(), event.apply(act));
            assert!(outcome.is_ok() || event == before, "{act:?}");
            assert_eq!(
                session.apply(RunEvent(session.game().id, EventStep::Act(act))).is_ok(),
                outcome.is_ok()
            );
            assert_eq!(reading(&session.event()), reading(&event), "seed {seed}: {act:?}");
        }
        assert_eq!(device.open().event(), session.event());
    }
}

#[test]
fn an_event_that_cannot_have_happened_is_refused() {
    let faults = [
        (EventKind::Cup, "opening", "/terms/wins", json!(0)),
        (EventKind::Cup, "opening", "/people", json!([])),
        (EventKind::Cup, "opening", "/cup/draw", json!([])),
        (EventKind::Cup, "opening", "/cup/draw/0/0", json!(200)),
        (EventKind::League, "round", "/desks", json!([])),
        (EventKind::League, "round", "/bye", json!(0)),
    ];
    for (kind, part, path, value) in faults {
        let mut session = Device::default().open();
        session.start_event(kind, 4);
        let mut file: Value = serde_json::from_str(&session.backup()).unwrap();
        let pointer = format!("/says/event/1/{part}{path}");
        *file["facts"]
            .as_array_mut()
            .unwrap()
            .iter_mut()
            .find_map(|fact| fact.pointer_mut(&pointer))
            .unwrap() = value;
        let refusal = Backup::read(file.to_string().as_bytes(), &session).unwrap_err();
        assert!(
            matches!(&refusal, BackupError::Impossible(place) if place.ends_with(part)),
            "{path}: {refusal}"
        );
    }
}
