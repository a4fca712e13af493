//! Ratings, `Match me`, and what is remembered of practice.

use model::{
    changes::{Action, Amendment, ChangeError},
    data::skills,
    games::Controller,
    practice::Practice,
    save::Session,
    skill::{RoundNote, Skill},
};
use rules::{Level, Rating, Rules, Seat};

use crate::{
    browser::{Device, Play},
    support::{round, square},
};

fn against(device: &Device, level: Level, rules: Rules) -> Session {
    let mut session = device.open();
    session.start(|setup| (setup.opponent, setup.rules) = (Controller::Computer(level), rules)).unwrap();
    session
}

fn skill(session: &Session, rules: Rules) -> Skill {
    skills(session.data(), session.data().person(Seat::Bee).unwrap())[rules as usize].clone()
}

/// Plays for the person and the computer alike.
fn play(session: &mut Session, moves: &[u8]) {
    for &number in moves {
        let action = match session.game().to_reply() {
            Some(_) => Action::Reply(session.game().revision, square(number)),
            None => Action::Play(square(number)),
        };
        session.apply(action).unwrap();
    }
}

fn win_round(session: &mut Session) {
    let opens = session.game().to_reply().is_none();
    play(session, if opens { &[1, 4, 2, 5, 3] } else { &[4, 1, 5, 2, 9, 3] });
}

fn win_tournament(session: &mut Session) {
    for _ in 0..2 {
        win_round(session);
        session.next_round();
    }
    win_round(session);
}

#[test]
fn each_round_moves_the_rating_of_its_own_rules_and_a_reload_changes_nothing() {
    let device = Device::default();
    let mut session = against(&device, Level::Hard, Rules::Classic);
    win_round(&mut session);
    let won = skill(&session, Rules::Classic).rating.points();
    session.next_round();
    session.apply(Action::Resign(Seat::Bee)).unwrap();
    let lost = skill(&session, Rules::Classic);
    assert!(won > Rating::default().points() && lost.rating.points() < won);
    assert!(!skill(&session, Rules::Ultimate).has_met);
    assert_eq!(skill(&device.open(), Rules::Classic), lost);

    session.apply(Action::TakeBackResignation(session.game().revision)).unwrap();
    assert_eq!(skill(&session, Rules::Classic).rating.points(), won);
}

#[test]
fn a_win_with_a_hint_or_an_undo_does_not_count_but_a_loss_does() {
    for (moves, help) in [(&[][..], Action::NoteHint), (&[7, 8], Action::Undo)] {
        let device = Device::default();
        let mut session = against(&device, Level::Easy, Rules::Classic);
        play(&mut session, moves);
        session.apply(help).unwrap();
        let mut session = device.open();
        win_round(&mut session);
        assert!(skill(&session, Rules::Classic).history.is_empty());

        session.next_round();
        session.apply(Action::NoteHint).unwrap();
        session.apply(Action::Resign(Seat::Bee)).unwrap();
        for _ in 0..2 {
            session.next_round();
            win_round(&mut session);
        }
        let skill = skill(&session, Rules::Classic);
        assert_eq!((skill.history.len(), skill.levels[&Level::Easy].won), (3, 1));
        assert!(!skill.has_beaten(Level::Easy));
    }
}

#[test]
fn a_hint_leaves_the_revision_alone() {
    let mut session = against(&Device::default(), Level::Easy, Rules::Classic);
    for moves in [[1, 2], [5, 9]] {
        let revision = session.game().revision;
        session.apply(Action::NoteHint).unwrap();
        assert_eq!(session.game().revision, revision);
        play(&mut session, &moves);
    }
}

#[test]
fn match_me_takes_one_strength_for_a_round_and_follows_the_results() {
    let device = Device::default();
    let mut session = against(&device, Level::Matched, Rules::Vanishing);
    let mut strengths = Vec::new();
    for wins in [true, true, false, false] {
        assert!(session.data().needs_matching());
        session.apply(Amendment::MatchStrength).unwrap();
        assert_eq!(session.apply(Amendment::MatchStrength), Err(ChangeError::NotNow));
        strengths.push(device.open().data().strength(Level::Matched).unwrap());
        if wins {
            win_round(&mut session);
        } else {
            session.apply(Action::Resign(Seat::Bee)).unwrap();
        }
        session.next_round();
    }
    assert!(strengths[0] < strengths[1] && strengths[1] < strengths[2] && strengths[3] < strengths[2]);
}

#[test]
fn a_removed_result_leaves_the_rating_and_its_badge_until_it_is_brought_back() {
    let mut session = against(&Device::default(), Level::Clever, Rules::Classic);
    win_tournament(&mut session);
    let before = skill(&session, Rules::Classic);
    assert!(before.has_beaten(Level::Clever) && !before.has_beaten(Level::Easy));
    session.apply(Amendment::ClearRecord).unwrap();
    assert!(!skill(&session, Rules::Classic).has_met);
    session.bring_back(0);
    assert_eq!(skill(&session, Rules::Classic), before);
}

#[test]
fn a_note_comes_back_from_its_word_and_a_damaged_one_is_refused() {
    for word in ["c-", "vl", "ud0", "uw35?"] {
        assert_eq!(RoundNote::try_from(word.to_owned()).map(String::from).as_deref(), Ok(word));
    }
    for word in ["", "u", "xw", "ué", "uw-1", "uw999"] {
        assert!(RoundNote::try_from(word.to_owned()).is_err(), "{word}");
    }
}

#[test]
fn practice_is_remembered() {
    let device = Device::default();
    let mut practice = Practice::default();
    practice.set_level(Rules::Ultimate, 3);
    practice.add_solved(&round(Rules::Classic, "1 2").position());
    device.open().apply(Amendment::Practise(practice.clone())).unwrap();
    assert_eq!(device.open().data().practice(), practice);
}
