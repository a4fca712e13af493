//! Many games at once.

use model::{
    changes::{Action, ChangeError},
    games::{Controller, GAME_LIMIT},
    tournament::{Moves, Phase, Tournament},
};
use rules::{Level, Rules, Seat};

use crate::{
    browser::{Device, Play, board, household, without_store},
    support::{any_of, random},
};

const EASY: Controller = Controller::Computer(Level::Easy);

#[test]
fn starting_a_game_sets_the_other_aside_and_resuming_is_exact() {
    let (device, mut session) = household(&[]);
    session.play("1 4 2 5 3");
    session.next_round();
    session.play("5");
    let first = session.game().clone();
    session.start(|setup| setup.opponent = EASY).unwrap();
    session.play("5");
    let second = session.game().clone();

    for (resumed, waiting) in [(&first, &second), (&second, &first)] {
        device.open().apply(Action::Resume(resumed.id)).unwrap();
        let session = device.open();
        assert_eq!((session.game(), Vec::from_iter(session.data().set_aside())), (resumed, vec![waiting.id]));
    }
}

#[test]
fn a_game_with_no_move_is_not_kept_and_a_finished_one_is_only_its_result() {
    let (device, mut session) = household(&[Seat::Bee]);
    session.start(|setup| (setup.opponent, setup.side) = (EASY, Seat::Bee)).unwrap();
    session.apply(Action::Reply(session.game().revision, 5.try_into().unwrap())).unwrap();
    session.start(|setup| setup.rules = Rules::Ultimate).unwrap();
    assert_eq!((device.keys_with(r#"{"game":{"#).len(), session.data().set_aside().count()), (1, 0));
}

#[test]
fn the_players_and_rules_of_a_game_under_way_resume_it_in_either_seat() {
    let (_, mut session) = household(&[]);
    session.play("5");
    let game = board(&session, session.game());
    for names in [["Ada", "Ben"], ["Cy", "Di"], ["ben", "ADA"]] {
        session.seat(names);
    }
    assert_eq!((board(&session, session.game()), session.data().set_aside().count()), (game, 0));
}

#[test]
fn at_the_limit_a_game_has_to_be_ended_before_another_starts() {
    let mut session = without_store();
    for number in 0..=GAME_LIMIT {
        session.seat(["Ada", &format!("Pupil {number}")]);
        session.play("5");
    }
    assert_eq!(session.start(|setup| setup.opponent = EASY), Err(ChangeError::TooManyGames));
    session.seat(["Ada", "Pupil 0"]);
    let waiting = session.data().set_aside().next().unwrap();
    session.apply(Action::EndGame(waiting)).unwrap();
    session.start(|setup| setup.opponent = EASY).unwrap();
}

#[test]
fn the_computer_takes_the_empty_seat_and_keeps_the_first_move() {
    let mut session = without_store();
    session.play("5");
    session.apply(Action::PlayComputer).unwrap();
    assert_eq!(
        (session.game().to_reply(), session.game().tournament.round().moves().len()),
        (Some(Level::Medium), 1)
    );
    assert_eq!(session.apply(Action::PlayComputer), Err(ChangeError::NotNow));
}

fn played_at_random(rules: Rules) -> Tournament {
    let mut tournament = Tournament::new(rules, Seat::ALL[random() as usize % 2]);
    while !tournament.is_won() {
        match any_of(tournament.round().legal()) {
            Some(square) => tournament.play(square).unwrap(),
            None => tournament.next_round().unwrap(),
        }
    }
    tournament
}

#[test]
fn a_finished_tournament_s_moves_are_kept_with_its_result() {
    for tournament in Rules::ALL.into_iter().flat_map(|rules| (0..30).map(move |_| played_at_random(rules))) {
        assert_eq!(Moves::of(&tournament).replay(), Some(tournament));
    }
    let (_, mut session) = household(&[]);
    session.play("1 2 3");
    session.crown(Seat::Sunflower);
    let mut elsewhere = Device::default().open();
    elsewhere.restore(&session.backup(), true);
    assert_eq!(elsewhere.data().moves(session.game().id).as_ref(), Some(&session.game().tournament));
}

#[test]
fn ten_thousand_ultimate_tournaments_fit_in_five_mebibytes() {
    let (device, mut session) = household(&[]);
    session.start(|setup| setup.rules = Rules::Ultimate).unwrap();
    let empty = device.size();
    for _ in 0..40 {
        loop {
            match session.game().tournament.phase() {
                Phase::Playing(_) => session
                    .apply(Action::Play(any_of(session.game().tournament.round().legal()).unwrap()))
                    .unwrap(),
                Phase::RoundOver(_) => session.next_round(),
                Phase::Champion(_) => break session.apply(Action::NewTournament).unwrap(),
            }
        }
    }
    let each = (device.size() - empty) / 40;
    assert!(each * 10_000 < 5 << 20, "{each} characters each");
}
