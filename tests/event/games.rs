//! An event as one game among the others: its board, the record, reloads and backups.

use std::collections::BTreeSet;

use model::{
    changes::{
        Action, Amendment,
        event::{EventStep, RunEvent},
    },
    event::{Attendance, EventAct, EventKind},
    people::Person,
    save::Session,
};
use rules::Seat::{Bee, Sunflower};

use crate::{
    browser::{CLOCK_OFFSET, Device, Play, household, standings},
    helpers::{Run, at, seated},
    support::square,
};

const BEE_WINS: &str = "1 4 2 5 3";

fn running(kind: EventKind, count: usize) -> (Device, Session) {
    let device = Device::default();
    let mut session = device.open();
    session.start_event(kind, count);
    (device, session)
}

/// Who won each result in the record, and each trophy.
fn winners(session: &Session) -> [Vec<Person>; 2] {
    let record = &session.data().record;
    let results = record.results().filter_map(|result| result.players[result.champion()].person());
    let mut results = Vec::from_iter(results);
    results.sort();
    [results, record.trophies().map(|trophy| trophy.winner).collect()]
}

#[test]
fn the_record_follows_each_correction_and_counts_no_draw_or_walkover() {
    let (device, mut session) = running(EventKind::League, 4);
    let event = session.event();
    session.step(EventStep::Act(EventAct::Mark(seated(&event, at(0, 1), Bee), Attendance::Absent)));
    session.step(EventStep::Play(at(0, 0)));
    session.play(BEE_WINS);
    for winner in [Some(Bee), Some(Sunflower), Some(Bee), None, Some(Sunflower)] {
        session.enter(at(0, 0), winner);
        let person = winner.map(|seat| event.person(seated(&event, at(0, 0), seat)));
        assert_eq!(winners(&device.open()), [Vec::from_iter(person), vec![]]);
    }
}

#[test]
fn half_played_matches_wait_through_other_matches_other_games_and_a_reload() {
    let (device, mut session) = running(EventKind::League, 4);
    let league = session.game().id;
    assert!(session.apply(Action::Play(square(5))).is_err(), "no match is on the board");
    let boards = [(0, "5 1"), (1, "9")].map(|(desk, moves)| {
        session.step(EventStep::Play(at(0, desk)));
        session.play(moves);
        (session.game().tournament.clone(), session.names())
    });
    session.seat(["Ada", "Ben"]);
    session.play("3");
    assert!(session.apply(RunEvent(league, EventStep::LeaveBoard)).is_err());

    let mut session = device.open();
    session.apply(Action::Resume(league)).unwrap();
    for (desk, board) in (0..).zip(boards) {
        session.step(EventStep::Play(at(0, desk)));
        assert_eq!((session.game().tournament.clone(), session.names()), board);
    }
    assert_eq!(session.data().set_aside().count(), 1);
}

#[test]
fn bringing_back_the_resignation_that_decided_the_final_takes_back_the_cup() {
    let (_, mut session) = running(EventKind::Cup, 3);
    session.play(BEE_WINS);
    session.step(EventStep::NextMatch);
    session.apply(Action::Resign(Bee)).unwrap();
    assert_eq!(winners(&session).map(|each| each.len()), [2, 1]);
    assert!(!session.game().is_under_way());

    session.apply(Action::TakeBackResignation(session.game().revision)).unwrap();
    assert_eq!(winners(&session).map(|each| each.len()), [1, 0]);
    assert!(session.game().is_under_way() && !session.event().is_over());
}

#[test]
fn clearing_the_record_for_good_leaves_the_event_and_nothing_comes_back_by_itself() {
    let (device, mut session) = running(EventKind::League, 4);
    session.enter(at(0, 0), Some(Bee));
    let before = session.event();
    session.apply(Amendment::ClearRecord).unwrap();
    session.clear_for_good();

    let mut session = device.open();
    assert_eq!(session.event(), before);
    assert!(before.entrants().all(|each| session.data().record.people().get(before.person(each)).is_some()));
    session.enter(at(0, 1), Some(Bee));
    assert_eq!(winners(&session)[0].len(), 1);
}

#[test]
fn a_cleared_cup_stays_out_of_sight_though_one_of_its_results_shows() {
    let (device, mut session) = running(EventKind::Cup, 4);
    [at(0, 0), at(0, 1), at(1, 0)].into_iter().for_each(|desk| session.enter(desk, Some(Bee)));
    session.apply(Amendment::RemoveResult(session.data().record.latest_results(None, 1)[0].id)).unwrap();
    session.apply(Amendment::ClearRecord).unwrap();
    session.bring_back(1);
    session.clear_for_good();

    let session = device.open();
    assert_eq!(winners(&session).map(|people| people.len()), [1, 0]);
    assert!(session.data().finished_events().is_empty() && !session.is_in_event());
}

#[test]
fn a_league_that_was_finished_in_two_places_has_a_trophy_for_each_winner() {
    let ((_, mut school), mut home) = (running(EventKind::League, 12), Device::default().open());
    (0..6).for_each(|desk| school.enter(at(0, desk), Some(Bee)));
    home.restore(&school.backup(), true);
    home.step(EventStep::Act(EventAct::Mark(seated(&home.event(), at(0, 0), Bee), Attendance::Absent)));
    for (session, winner) in [(&mut school, Bee), (&mut home, Sunflower)] {
        session.step(EventStep::Act(EventAct::NextRound));
        for desk in Vec::from_iter(session.event().ready().map(|pairing| pairing.id)) {
            session.enter(desk, Some(winner));
        }
        session.step(EventStep::Act(EventAct::End));
    }
    school.restore(&home.backup(), true);
    let of_copies = Vec::from_iter(school.data().finished_events().iter().map(|copy| {
        BTreeSet::from_iter(copy.event.winners().into_iter().map(|winner| copy.event.person(winner)))
    }));
    assert_ne!(of_copies[0], of_copies[1]);
    assert_eq!(winners(&school)[1], Vec::from_iter(&of_copies[0] | &of_copies[1]));
}

#[test]
fn a_backup_carries_an_event_with_its_boards_and_the_restore_can_be_undone() {
    let (_, mut session) = running(EventKind::League, 5);
    session.step(EventStep::Play(at(0, 0)));
    session.play("5");
    session.enter(at(0, 1), Some(Bee));

    let (device, mut other) = household(&[Bee]);
    other.apply(Action::NewTournament).unwrap();
    assert_eq!(other.restore(&session.backup(), true).games, 1);
    assert_eq!(device.open().event(), session.event());
    assert!(other.restore(&session.backup(), true).is_empty());
    other.undo_restore();
    assert!(device.keys_with("event").is_empty());
}

#[test]
fn an_older_backup_does_not_double_a_corrected_result() {
    let (_, mut session) = running(EventKind::League, 4);
    session.enter(at(0, 0), Some(Bee));
    let file = session.backup();
    session.enter(at(0, 0), Some(Sunflower));
    let corrected = winners(&session);
    session.restore(&file, true);
    assert_eq!((winners(&session), session.data().set_aside().count()), (corrected, 0));
}

#[test]
fn no_restore_makes_two_winners_of_one_cup() {
    let (_, mut here) = running(EventKind::Cup, 3);
    here.enter(at(0, 1), Some(Bee));
    let (before_the_final, mut there) = (here.backup(), Device::default().open());
    there.restore(&before_the_final, true);
    there.enter(at(1, 0), Some(Sunflower));

    here.restore(&there.backup(), true);
    here.enter(at(1, 0), Some(Bee));
    let ours = winners(&here)[1].clone();
    assert_eq!(ours, [here.event().person(here.event().winners()[0])]);
    here.seat(["Ada", "Ben"]);
    for file in [there.backup(), before_the_final] {
        assert_eq!(here.restore(&file, true).games, 0);
        assert_eq!((&winners(&here)[1], winners(&here)[0].len()), (&ours, 2));
    }
}

#[test]
fn last_times_class_has_the_absent_and_the_late_and_is_the_same_people_next_time() {
    let (_, mut session) = running(EventKind::League, 4);
    let absent = session.event().entrants().next().unwrap();
    session.step(EventStep::Act(EventAct::Mark(absent, Attendance::Withdrawn)));
    session.step(EventStep::Add("P5".into()));
    let class = session.data().last_entrants().to_vec();
    assert_eq!(class.len(), 5);
    session.start_event(EventKind::Cup, 5);
    assert_eq!(session.data().last_entrants(), class);
}

#[test]
fn a_page_that_dies_during_a_step_leaves_an_event_that_goes_on_to_one_winner() {
    for writes in 0..5 {
        let (device, mut session) = running(EventKind::Cup, 3);
        session.enter(at(0, 1), Some(Bee));
        device.dies_after.set(Some(writes));
        session.enter(at(1, 0), Some(Bee));
        device.dies_after.set(None);

        let mut session = device.open();
        session.enter(at(1, 0), Some(Sunflower));
        assert_eq!(winners(&session).map(|each| each.len()), [2, 1], "{writes}");
        assert!(!session.game().is_under_way());
    }
}

#[test]
fn a_finished_event_opens_as_on_its_last_day_a_year_later_here_and_from_a_backup() {
    for kind in [EventKind::Cup, EventKind::League] {
        let (device, mut session) = running(kind, 4);
        while let Some(pairing) = session.event().ready().next() {
            session.enter(pairing.id, Some(Sunflower));
        }
        _ = session.apply(RunEvent(session.game().id, EventStep::Act(EventAct::End)));
        let (id, event) = (session.game().id, session.event());
        session.seat(["Ada", "Ben"]);
        session.play("5");
        let (_, mut home) = household(&[Bee]);
        assert_eq!(home.restore(&session.backup(), true).finished_events, 1);

        CLOCK_OFFSET.set(CLOCK_OFFSET.get() + 366 * 86_400_000);
        for mut later in [device.open(), home] {
            assert_eq!(Vec::from_iter(later.data().finished_events().iter().map(|copy| copy.id)), [id]);
            later.apply(Action::Resume(id)).unwrap();
            assert_eq!((later.event(), later.data().set_aside().count()), (event.clone(), 1));
        }
    }
}

#[test]
fn a_played_match_gets_its_moves_back_when_a_slip_is_put_right() {
    let (_, mut session) = running(EventKind::League, 4);
    session.step(EventStep::Play(at(0, 0)));
    session.play(BEE_WINS);
    let played = session.game().tournament.clone();
    for (winner, moves) in [(Sunflower, None), (Bee, Some(played))] {
        session.enter(at(0, 0), Some(winner));
        let kept =
            Vec::from_iter(session.data().record.results().map(|result| session.data().moves(result.id)));
        assert_eq!(kept, [moves]);
    }
}

#[test]
fn a_later_backup_advances_an_event_with_its_corrections() {
    let ((_, mut school), mut home) = (running(EventKind::League, 6), Device::default().open());
    school.enter(at(0, 0), Some(Bee));
    home.restore(&school.backup(), true);
    let before = (home.event(), winners(&home));
    school.enter(at(0, 0), Some(Sunflower));
    school.enter(at(0, 1), None);

    let summary = home.restore(&school.backup(), true);
    assert_eq!((summary.advanced.len(), summary.corrected), (1, 1));
    assert_eq!((home.event(), winners(&home)), (school.event(), winners(&school)));
    home.undo_restore();
    assert_eq!((home.event(), winners(&home)), before);
}

#[test]
fn a_round_entered_at_home_and_a_child_paused_at_school_both_stand() {
    let ((_, mut school), mut home) = (running(EventKind::League, 6), Device::default().open());
    home.restore(&school.backup(), true);
    (0..3).for_each(|desk| home.enter(at(0, desk), Some(Bee)));
    let child = seated(&school.event(), at(0, 0), Bee);
    school.step(EventStep::Act(EventAct::Mark(child, Attendance::Absent)));
    school.restore(&home.backup(), true);
    assert_eq!(
        (school.event().pairings(), school.event().attendance(child)),
        (home.event().pairings(), Attendance::Absent)
    );
}

#[test]
fn a_cup_that_was_finished_elsewhere_or_on_both_has_each_match_once() {
    for is_finished_on_both in [false, true] {
        let ((_, mut tablet), mut laptop) = (running(EventKind::Cup, 4), Device::default().open());
        tablet.play(BEE_WINS);
        laptop.restore(&tablet.backup(), true);
        let finish = |session: &mut Session, moves| {
            for _ in 0..2 {
                session.step(EventStep::NextMatch);
                session.play(moves);
            }
            session.seat(["Ada", "Ben"]);
        };
        if is_finished_on_both {
            finish(&mut tablet, "1 4 2 5 9 6");
        }
        finish(&mut laptop, "7 4 8 5 9");
        tablet.restore(&laptop.backup(), true);
        assert_eq!(
            (winners(&tablet).map(|each| each.len()), standings(&tablet)),
            ([3, 1], standings(&laptop))
        );
        assert_eq!((tablet.data().finished_events().len(), tablet.data().unfinished_games()), (1, vec![]));
    }
}

#[test]
fn a_league_that_was_paired_differently_and_played_on_in_both_places_is_two_that_share_a_round() {
    let ((_, mut school), mut home) = (running(EventKind::League, 6), Device::default().open());
    (0..3).for_each(|desk| school.enter(at(0, desk), Some(Bee)));
    home.restore(&school.backup(), true);
    home.step(EventStep::Act(EventAct::Mark(seated(&home.event(), at(0, 0), Bee), Attendance::Absent)));
    for (session, desk) in [(&mut school, 0), (&mut home, 1)] {
        session.step(EventStep::Act(EventAct::NextRound));
        session.enter(at(1, desk), Some(Bee));
    }
    let desks = |session: &Session| Vec::from_iter(session.event().pairings().iter().map(|each| each.slots));
    let before = desks(&school);
    assert_eq!(school.restore(&home.backup(), true).parted.len(), 1);
    assert_eq!((school.data().unfinished_games().len(), winners(&school)[0].len()), (2, 5));
    assert_eq!(desks(&school), before, "the copy on the board stays there");
}

#[test]
fn two_tabs_that_enter_different_desks_at_once_both_succeed() {
    let (device, mut session) = running(EventKind::League, 4);
    session.enter(at(0, 0), None);
    // Each tab writes to a store in which the other's write has not shown yet.
    let stores = [device.copy(), device.copy()];
    for (desk, store) in (0..).zip(&stores) {
        store.open().enter(at(0, desk), Some(Bee));
    }
    for store in stores {
        for key in store.log.take() {
            match store.snapshot().get(&key) {
                Some(text) => device.put(&key, text),
                None => _ = device.entries.borrow_mut().remove(&key),
            }
        }
    }
    assert_eq!((device.open().event().ready().count(), winners(&device.open())[0].len()), (0, 2));
}

#[test]
fn an_entrant_who_was_someone_else_of_that_name_takes_only_this_event_s_results() {
    let (device, mut session) = running(EventKind::League, 4);
    (0..2).for_each(|desk| session.enter(at(0, desk), Some(Bee)));
    session.start_event(EventKind::League, 4);
    (0..2).for_each(|desk| session.enter(at(0, desk), Some(Bee)));
    let event = session.event();
    let entrant = event.entrants().find(|&each| event.person(each) == session.who("P1")).unwrap();
    assert!(
        session.apply(RunEvent(session.game().id, EventStep::SomeoneElse(entrant, "P2".into()))).is_err()
    );
    session.step(EventStep::SomeoneElse(entrant, "P1".into()));
    let rows = standings(&device.open());
    assert!(rows[0].starts_with("P1 (2) 1 ") && rows[1].starts_with("P1 1 "), "{rows:?}");
}

#[test]
fn an_older_backup_adds_no_overruled_result_to_a_cup_that_has_left_the_board() {
    let (_, mut session) = running(EventKind::Cup, 3);
    session.play(BEE_WINS);
    session.step(EventStep::LeaveBoard);
    let file = session.backup();
    [at(0, 1), at(1, 0)].into_iter().for_each(|pairing| session.enter(pairing, Some(Sunflower)));
    session.seat(["Ada", "Ben"]);
    assert!(session.restore(&file, true).is_empty());
}

#[test]
fn a_corrected_match_counts_once_whichever_backup_comes_first() {
    let play: fn(&mut Session) = |session| {
        session.step(EventStep::Play(at(0, 0)));
        session.play(BEE_WINS);
        session.step(EventStep::LeaveBoard);
    };
    let enter: fn(&mut Session) = |session| session.enter(at(0, 0), Some(Sunflower));
    for (first, correction) in [(play, enter), (enter, play), (play, play)] {
        let (_, mut school) = running(EventKind::League, 4);
        first(&mut school);
        let older = school.backup();
        school.step(EventStep::Act(EventAct::TakeBack(at(0, 0))));
        correction(&mut school);
        let corrected = Vec::from_iter(school.data().record.results().copied());
        school.step(EventStep::Act(EventAct::End));
        school.seat(["Ada", "Ben"]);
        school.clear_for_good();
        let newer = school.backup();

        assert!(school.restore(&older, true).is_empty());
        assert_eq!(Vec::from_iter(school.data().record.results().copied()), corrected);

        let mut home = Device::default().open();
        home.restore(&older, true);
        home.restore(&newer, true);
        assert_eq!(Vec::from_iter(home.data().record.results().copied()), corrected);
    }
}
