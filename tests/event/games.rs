//! An event as one game among the others: its board, the record, reloads and backups.

use model::{
    changes::{
        Action, Amendment,
        event::{EventStep, LastEntrants, RunEvent},
        restore::UndoRestore,
    },
    event::{Attendance, EventAct, EventKind},
    people::Person,
    save::{ONLY, Session},
};
use rules::Seat::{Bee, Sunflower};

use crate::{
    browser::{Device, Play, household},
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
    [results.collect(), record.trophies().map(|trophy| trophy.winner).collect()]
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
    (0..2).for_each(|_| session.step(EventStep::Collect));
    assert_eq!(winners(&session).map(|each| each.len()), [2, 1]);
    assert!(!session.game().is_under_way());

    session.apply(Action::TakeBackResignation(session.game().revision)).unwrap();
    session.step(EventStep::Collect);
    assert_eq!(winners(&session).map(|each| each.len()), [1, 0]);
    assert!(session.game().is_under_way() && !session.event().is_over());
}

#[test]
fn clearing_the_record_for_good_leaves_the_event_and_nothing_comes_back_by_itself() {
    let (device, mut session) = running(EventKind::League, 4);
    session.enter(at(0, 0), Some(Bee));
    let before = session.event();
    session.apply(Amendment::ClearRecord).unwrap();
    session.apply(Amendment::ClearForGood).unwrap();

    let mut session = device.open();
    assert_eq!(session.event(), before);
    assert!(before.entrants().all(|each| session.data().record.people().get(before.person(each)).is_some()));
    session.enter(at(0, 1), Some(Bee));
    assert_eq!(winners(&session)[0].len(), 1);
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
    other.apply(UndoRestore).unwrap();
    assert!(device.snapshot().keys().all(|key| !key.contains(":event:")));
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
    let class = session.read::<LastEntrants>(ONLY).unwrap();
    assert_eq!(class.0.len(), 5);
    session.start_event(EventKind::Cup, 5);
    assert_eq!(session.read(ONLY), Some(class));
}

#[test]
fn a_page_that_dies_during_a_step_leaves_an_event_that_goes_on_to_one_winner() {
    for writes in 0..5 {
        let (device, mut session) = running(EventKind::Cup, 3);
        session.enter(at(0, 1), Some(Bee));
        device.writes_left.set(Some(writes));
        session.enter(at(1, 0), Some(Bee));
        device.writes_left.set(None);

        let mut session = device.open();
        session.enter(at(1, 0), Some(Sunflower));
        assert_eq!(winners(&session).map(|each| each.len()), [2, 1], "{writes}");
        assert!(!session.game().is_under_way());
    }
}

#[test]
fn an_ended_league_that_has_left_the_board_can_be_brought_back() {
    let (device, mut session) = running(EventKind::League, 4);
    session.enter(at(0, 0), None);
    session.step(EventStep::Act(EventAct::End));
    let league = session.event();
    session.seat(["Ada", "Ben"]);
    session.play("5");

    let mut session = device.open();
    session.check_games();
    assert_eq!(session.data().set_aside().count(), 0);
    session.bring_back(0);
    assert_eq!((session.event(), session.data().set_aside().count()), (league, 1));
}

#[test]
fn a_played_match_gets_its_moves_back_when_a_slip_is_put_right() {
    let (_, mut session) = running(EventKind::League, 4);
    session.step(EventStep::Play(at(0, 0)));
    session.play(BEE_WINS);
    let played = session.game().tournament.clone();
    for (winner, moves) in [(Sunflower, None), (Bee, Some(played))] {
        session.enter(at(0, 0), Some(winner));
        let kept = Vec::from_iter(session.data().record.results().map(|result| session.moves(result.id)));
        assert_eq!(kept, [moves]);
    }
}

#[test]
fn a_later_backup_advances_an_event_with_its_corrections_unless_it_went_another_way() {
    let ((_, mut school), mut home) = (running(EventKind::League, 6), Device::default().open());
    school.enter(at(0, 0), Some(Bee));
    home.restore(&school.backup(), true);
    let before = (home.event(), winners(&home));
    school.enter(at(0, 0), Some(Sunflower));
    school.enter(at(0, 1), None);

    assert_eq!(home.restore(&school.backup(), true).events, 1);
    assert_eq!((home.event(), winners(&home)), (school.event(), winners(&school)));
    home.apply(UndoRestore).unwrap();
    assert_eq!((home.event(), winners(&home)), before);

    home.enter(at(0, 2), None);
    school.enter(at(0, 1), Some(Bee));
    assert_eq!(home.restore(&school.backup(), true).events, 0);
}

#[test]
fn a_league_that_has_ended_survives_a_restore_into_a_browser_in_use() {
    let (_, mut school) = running(EventKind::League, 4);
    school.enter(at(0, 0), None);
    school.step(EventStep::Act(EventAct::End));
    let (_, mut home) = household(&[Bee]);
    assert!(home.restore(&school.backup(), true).adds_ended_league);
    assert!(home.restore(&school.backup(), true).is_empty());
    home.bring_back(0);
    assert_eq!(home.event(), school.event());
}

#[test]
fn an_older_backup_adds_no_overruled_result_to_a_cup_that_has_left_the_board() {
    let (_, mut session) = running(EventKind::Cup, 3);
    session.play(BEE_WINS);
    session.step(EventStep::LeaveBoard);
    let file = session.backup();
    [at(0, 1), at(1, 0)].into_iter().for_each(|pairing| session.enter(pairing, Some(Sunflower)));
    session.seat(["Ada", "Ben"]);
    let summary = session.restore(&file, true);
    assert!(summary.omits_overruled && summary.is_empty());
}

#[test]
fn a_corrected_match_counts_once_though_its_league_is_gone_from_here_or_from_the_backup() {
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
        school.apply(Amendment::ClearForGood).unwrap();
        let newer = school.backup();

        assert!(school.restore(&older, true).omits_overruled);
        assert_eq!(Vec::from_iter(school.data().record.results().copied()), corrected);

        let mut home = Device::default().open();
        home.restore(&older, true);
        assert!(home.restore(&newer, true).omits_overruled);
        assert_eq!(home.data().record.results().count(), 1);
    }
}
