//! Who is here, from week to week. Each mark goes through the store, as a teacher's does.

use fastrand::Rng;
use model::{
    changes::event::{EventStep, RunEvent},
    event::{
        Attendance::{self, Absent, Present, Withdrawn},
        Entrant, Event, EventAct, EventKind, Pairing, RollCall, Verdict,
    },
    save::Session,
};
use rules::Seat::{Bee, Sunflower};

use crate::{
    browser::without_store,
    helpers::{Run, any_result, at, seated},
};

fn started(kind: EventKind, count: usize) -> Session {
    let mut session = without_store();
    session.start_event(kind, count);
    session
}

fn take_register(session: &mut Session, marks: &[(Entrant, Attendance)]) {
    let roll_call = RollCall::of(&session.event());
    for &(entrant, attendance) in marks {
        session.step(EventStep::Mark(roll_call.clone(), entrant, attendance));
    }
}

fn finish_round(session: &mut Session) {
    session.event().ready().for_each(|pairing| session.enter(pairing.id, Some(Bee)));
}

fn pair_next(session: &mut Session) {
    session.step(EventStep::Act(EventAct::NextRound));
}

fn half_points(event: &Event, entrant: Entrant) -> u32 {
    event.standings().iter().find(|each| each.entrant == entrant).unwrap().half_points
}

fn is_to_play(event: &Event, entrant: Entrant) -> bool {
    event.ready().any(|pairing| pairing.seat_of(entrant).is_some())
}

#[test]
fn last_week_stands_and_whoever_is_back_plays_in_whichever_order_the_teacher_presses() {
    for count in [7, 13, 29] {
        for (pairs_first, cy_first) in [(false, false), (false, true), (true, false), (true, true)] {
            let mut session = started(EventKind::League, count);
            let [cy, fay] = [Bee, Sunflower].map(|seat| seated(&session.event(), at(0, 0), seat));
            take_register(&mut session, &[(cy, Absent)]);
            finish_round(&mut session);
            let last_week = session.event().pairings();

            let marks =
                if cy_first { [(cy, Present), (fay, Absent)] } else { [(fay, Absent), (cy, Present)] };
            if pairs_first {
                pair_next(&mut session);
            }
            take_register(&mut session, &marks);
            if !pairs_first {
                pair_next(&mut session);
            }
            let event = session.event();
            assert_eq!(event.pairings()[..last_week.len()], last_week);
            assert_eq!((half_points(&event, cy), half_points(&event, fay)), (0, 2));
            assert_eq!(
                (event.ready().count(), is_to_play(&event, cy), is_to_play(&event, fay)),
                (count / 2, true, false)
            );
            assert_eq!(session.data().events().count(), 1);
        }
    }
}

#[test]
fn two_who_are_both_away_score_nothing_nor_does_an_absent_holder_of_the_bye() {
    for count in [3, 7] {
        let mut session = started(EventKind::League, count);
        let before = session.event();
        let bye = at(0, count as u8 / 2);
        let away =
            [(at(0, 0), Bee), (at(0, 0), Sunflower), (bye, Bee)].map(|(id, seat)| seated(&before, id, seat));
        take_register(&mut session, &away.map(|entrant| (entrant, Absent)));
        assert_eq!(away.map(|entrant| half_points(&session.event(), entrant)), [0; 3]);
        [at(0, 0), bye].into_iter().for_each(|id| session.step(EventStep::Act(EventAct::TakeBack(id))));
        assert_eq!(session.event(), before);
    }
}

#[test]
fn a_slip_is_put_right_before_the_register_closes_and_at_its_desk_afterwards() {
    let mut session = started(EventKind::League, 5);
    let before = session.event();
    let [one, holder] = [at(0, 0), at(0, 2)].map(|id| seated(&before, id, Bee));
    take_register(&mut session, &[(one, Absent), (holder, Absent), (one, Present), (holder, Present)]);
    assert_eq!(session.event(), before);
    take_register(&mut session, &[(one, Absent)]);
    take_register(&mut session, &[(one, Present)]);
    assert_eq!(session.event().pairing(at(0, 0)).unwrap().verdict, Some(Verdict::Walkover(Sunflower)));
}

#[test]
fn a_bye_stands_once_its_round_is_complete() {
    let mut session = started(EventKind::League, 5);
    let holder = seated(&session.event(), at(0, 2), Bee);
    finish_round(&mut session);
    take_register(&mut session, &[(holder, Absent)]);
    assert_eq!(half_points(&session.event(), holder), 2);
}

#[test]
fn in_a_cup_neither_of_two_who_are_away_goes_through() {
    let mut session = started(EventKind::Cup, 4);
    let away = [Bee, Sunflower].map(|seat| seated(&session.event(), at(0, 0), seat));
    take_register(&mut session, &away.map(|entrant| (entrant, Absent)));
    session.enter(at(0, 1), Some(Bee));
    let cup = session.event();
    assert_eq!(away.map(|entrant| half_points(&cup, entrant)), [0; 2]);
    assert_eq!(cup.winners(), [seated(&cup, at(0, 1), Bee)]);
    assert_eq!(session.data().record.trophies().count(), 1);
    session.step(EventStep::Act(EventAct::TakeBack(at(0, 0))));
    assert_eq!((session.event().ready().count(), session.data().record.trophies().count()), (1, 0));
}

#[test]
fn through_a_term_of_comings_and_goings_the_store_keeps_each_event_and_no_result_changes() {
    for seed in 0..120 {
        let mut rng = Rng::with_seed(seed);
        let kind = if seed % 4 == 0 { EventKind::Cup } else { EventKind::League };
        let mut session = started(kind, rng.usize(3..14));
        let game = session.data().game.id;
        for _ in 0..25 {
            let mut expected = session.event();
            let decided = Vec::from_iter(
                expected.pairings().into_iter().filter(|each| each.verdict.is_some() && !each.is_bye()),
            );
            let roll_call = RollCall::of(&expected);
            for _ in 0..rng.usize(..4) {
                let entrant = rng.choice(Vec::from_iter(expected.entrants())).unwrap();
                let attendance =
                    rng.choice([Present, Present, Present, Present, Absent, Absent, Withdrawn]).unwrap();
                if roll_call.mark(&mut expected, entrant, attendance).is_ok() {
                    session.step(EventStep::Mark(roll_call.clone(), entrant, attendance));
                }
                assert_eq!(session.event().pairings(), expected.pairings(), "seed {seed}");
            }
            let pairings = expected.pairings();
            assert!(decided.iter().all(|each| pairings.contains(each)), "seed {seed}");
            for round in pairings.chunk_by(|one, next| one.id.round == next.id.round) {
                let mut seated = Vec::from_iter(round.iter().flat_map(Pairing::entrants));
                seated.sort();
                assert!(seated.windows(2).all(|pair| pair[0] != pair[1]), "seed {seed}");
            }
            for pairing in expected.ready().take(rng.usize(..8)) {
                _ = session
                    .apply(RunEvent(game, EventStep::Act(EventAct::Enter(pairing.id, any_result(&mut rng)))));
            }
            _ = session.apply(RunEvent(game, EventStep::Act(EventAct::NextRound)));
            assert_eq!(session.data().events().count(), 1, "seed {seed}");
        }
    }
}
