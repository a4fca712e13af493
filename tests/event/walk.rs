//! One event on two devices, with corrections, removals and restores at random: the record always says
//! what the event beside it says.

use fastrand::Rng;
use model::{
    changes::{
        Action, Amendment,
        event::{EventStep, RunEvent},
        restore,
    },
    event::{EventAct, EventKind, Verdict},
    people::Person,
    save::Session,
};
use rules::Seat;

use crate::{
    browser::{Device, Play},
    helpers::{Run, any_result},
};

/// The winner and the loser of each match, and those who have a trophy.
type Outcomes = (Vec<[Person; 2]>, Vec<Person>);

fn by_event(session: &Session) -> Outcomes {
    let event = session.event();
    let matches = event.pairings().into_iter().filter_map(|pairing| match pairing.verdict? {
        Verdict::Entered(winner) | Verdict::Played { winner, .. } => {
            Some([winner, winner.other()].map(|seat| event.person(pairing.pair().unwrap()[seat])))
        }
        Verdict::Draw | Verdict::Walkover(_) | Verdict::NoShow => None,
    });
    let mut winners = Vec::from_iter(event.winners().into_iter().map(|each| event.person(each)));
    winners.sort();
    (sorted(matches), winners)
}

/// What has been removed counts too, as it can be brought back.
fn by_record(session: &Session) -> Outcomes {
    let record = &session.data().record;
    let matches = record.all_results().map(|result| {
        [result.champion(), result.champion().other()].map(|seat| result.players[seat].person().unwrap())
    });
    (sorted(matches), record.all_trophies().iter().map(|trophy| trophy.winner).collect())
}

fn sorted(matches: impl Iterator<Item = [Person; 2]>) -> Vec<[Person; 2]> {
    let mut matches = Vec::from_iter(matches);
    matches.sort();
    matches
}

fn run_event(session: &mut Session, rng: &mut Rng) {
    let (game, before) = (session.game().id, session.data().record.clone());
    let pairing = rng.choice(session.event().pairings()).unwrap().id;
    let step = match rng.u8(..7) {
        0..4 => EventStep::Act(EventAct::Enter(pairing, any_result(rng))),
        4 => EventStep::Act(EventAct::TakeBack(pairing)),
        _ => EventStep::Play(pairing),
    };
    if session.apply(RunEvent(game, step.clone())).is_ok() && step == EventStep::Play(pairing) {
        session.apply(Action::Resign(rng.choice(Seat::ALL).unwrap())).unwrap();
        session.step(EventStep::LeaveBoard);
    }
    let record = &session.data().record;
    for result in record.all_results().filter(|&result| before.result(result.id) != Some(result)) {
        assert!(!record.is_removed(result.id), "an earlier removal hides a new result");
    }
}

fn remove_or_bring_back(session: &mut Session, rng: &mut Rng) {
    let record = session.data().record.clone();
    match rng.choice(record.latest_results(None, 9)) {
        Some(result) if rng.bool() => session.apply(Amendment::RemoveResult(result.id)).unwrap(),
        _ if rng.bool() => _ = session.apply(Amendment::ClearRecord),
        _ => _ = rng.choice(record.removals()).map(|removal| session.apply(Action::BringBack(removal.id))),
    }
}

#[test]
fn the_record_agrees_with_the_event_through_corrections_removals_and_restores() {
    for seed in 0..100 {
        let (mut rng, devices) = (Rng::with_seed(seed), [Device::default(), Device::default()]);
        devices[0].open().start_event(rng.choice([EventKind::Cup, EventKind::League]).unwrap(), 4);
        devices[1].entries.replace(devices[0].snapshot());
        let mut backups = vec![devices[0].open().backup()];
        for step in 0..40 {
            let mut session = rng.choice(&devices).unwrap().open();
            match rng.u8(..10) {
                0..5 => run_event(&mut session, &mut rng),
                5 => remove_or_bring_back(&mut session, &mut rng),
                6 => backups.push(session.backup()),
                7 | 8 => _ = session.restore(rng.choice(&backups).unwrap(), true),
                _ => _ = restore::undo(&mut session),
            }
            assert_eq!(by_record(&session), by_event(&session), "seed {seed}, step {step}");
        }
    }
}
