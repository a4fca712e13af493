use model::{
    changes::{Action, Amendment, ChangeError},
    games::Controller,
    tournament::{Phase, ROUND_LIMIT},
};
use rules::{Level, Rules, Seat};

use crate::{
    browser::{Play, household, without_store},
    support::{DRAW, square},
};

#[test]
fn the_opener_alternates_across_rounds_and_tournaments() {
    let mut session = without_store();
    session.play(DRAW);
    session.crown(Seat::Sunflower);
    let mut openers: Vec<Seat> = session.game().tournament.rounds().map(|round| round.opener()).collect();
    assert_eq!((session.game().tournament.score().0, session.wins()), ([0, 3], [0, 1]));
    session.crown(Seat::Bee);
    session.apply(Action::NewTournament).unwrap();
    openers.push(session.game().tournament.round().opener());
    assert_eq!(openers, [Seat::Bee, Seat::Sunflower, Seat::Bee, Seat::Sunflower, Seat::Sunflower]);
    assert_eq!((session.game().tournament.score().0, session.wins()), ([0, 0], [1, 1]));
}

#[test]
fn a_round_under_way_cannot_be_restarted() {
    let mut session = without_store();
    session.play("5");
    for change in [Action::NewTournament, Action::NextRound(session.game().revision), Action::Tiebreak] {
        assert_eq!(session.apply(change), Err(ChangeError::NotNow));
    }
    session.start(|_| {}).unwrap();
    assert_eq!(session.game().tournament.round().moves(), [square(5)]);
}

#[test]
fn a_timer_from_an_earlier_round_is_dropped() {
    let mut session = without_store();
    session.play(DRAW);
    let stale = session.game().revision;
    session.next_round();
    session.play(DRAW);
    assert_eq!(session.apply(Action::NextRound(stale)), Err(ChangeError::NotNow));
}

#[test]
fn the_tiebreak_follows_two_classic_draws_and_lasts_one_tournament() {
    let mut session = without_store();
    session.play(DRAW);
    assert!(!session.game().offers_tiebreak());
    session.next_round();
    session.play(DRAW);
    session.next_round();
    session.apply(Action::Tiebreak).unwrap();
    assert_eq!(session.game().tournament.phase(), Phase::Playing(Seat::Bee));
    session.crown(Seat::Bee);
    assert_eq!(session.game().tournament.round().rules(), Rules::Vanishing);
    session.apply(Action::NewTournament).unwrap();
    assert_eq!(session.game().tournament.round().rules(), Rules::Classic);
}

#[test]
fn the_computer_moves_only_in_its_turn_and_at_its_revision() {
    let mut session = without_store();
    session.start(|setup| setup.opponent = Controller::Computer(Level::Easy)).unwrap();
    session.play("5");
    let stale = session.game().revision;
    assert_eq!(
        session.apply(Action::Play(square(1))),
        Err(ChangeError::NotYourTurn(Controller::Computer(Level::Easy)))
    );
    session.apply(Action::Undo).unwrap();
    session.play("5");
    assert_eq!(session.apply(Action::Reply(stale, square(1))), Err(ChangeError::NotNow));

    let reply = Action::Reply(session.game().revision, square(1));
    assert_eq!([session.apply(reply.clone()), session.apply(reply)], [Ok(()), Err(ChangeError::NotNow)]);
    session.apply(Action::Undo).unwrap();
    assert_eq!(session.game().tournament.round().moves(), []);
}

#[test]
fn a_person_keeps_their_wins_in_either_seat() {
    let (device, mut session) = household(&[Seat::Bee]);
    session
        .start(|setup| (setup.opponent, setup.side) = (Controller::Computer(Level::Hard), Seat::Sunflower))
        .unwrap();

    let mut session = device.open();
    assert_eq!(session.names(), ["hard", "Ada"]);
    assert_eq!(session.wins(), [0, 1]);
    assert_eq!(session.apply(Action::Resign(Seat::Bee)), Err(ChangeError::NotNow));
    session.crown(Seat::Bee);
    assert_eq!(device.open().wins(), [1, 1]);
}

#[test]
fn a_tournament_stops_at_its_limit_and_still_loads() {
    let (device, mut session) = household(&[]);
    session.play(DRAW);
    let key = device.key_of(&session);
    let packed = serde_json::json!(model::tournament::Moves::of(&session.game().tournament));
    let (start, draw) = packed.as_str().unwrap().split_at(1);
    let text = device.snapshot()[&key]
        .replace(&format!("{start}{draw}"), &format!("{start}{}", draw.repeat(ROUND_LIMIT)));
    device.put(&key, &text);

    let mut session = device.open();
    assert_eq!(session.apply(Action::NextRound(session.game().revision)), Err(ChangeError::TooLong));
    assert_eq!((session.damaged(), session.game().tournament.rounds().count()), (0, ROUND_LIMIT));
}

#[test]
fn the_puzzle_streak_lasts_until_a_day_is_missed() {
    let (device, mut session) = household(&[]);
    [7, 10, 9, 11, 11].into_iter().for_each(|day| session.apply(Amendment::SolvePuzzle(day)).unwrap());
    let session = device.open();
    assert_eq!([7, 8, 11, 12, 13].map(|today| session.data().puzzles().streak(today)), [1, 1, 3, 3, 0]);
    assert!(session.data().puzzles().has_solved(11) && !session.data().puzzles().has_solved(12));
}
