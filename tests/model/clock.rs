//! A tournament's length and its clock.

use model::{
    changes::{Action, ChangeError, ClockId},
    games::Controller,
    save::Session,
    tournament::{Moves, Phase},
};
use rules::{Level, Seat};

use crate::browser::{Device, Play};

fn timed(device: &Device, wins: u8) -> Session {
    let mut session = device.open();
    session.start(|setup| setup.wins = wins).unwrap();
    session.start(|setup| setup.clock = Some(10)).unwrap();
    session
}

fn run_down(session: &mut Session, seat: Seat, left: u32) -> Result<(), ChangeError> {
    session.apply(Action::RunDown(ClockId::of(session.game(), seat), left))
}

fn left(session: &Session) -> [u32; 2] {
    Seat::ALL.map(|seat| session.game().tournament.time_left(seat).unwrap())
}

#[test]
fn the_length_and_the_clock_go_on_to_the_next_tournament_and_past_an_ended_one() {
    let device = Device::default();
    let mut session = timed(&device, 1);
    session.play("1 4 2 5 3");
    assert_eq!(session.wins(), [1, 0]);
    session.apply(Action::NewTournament).unwrap();
    session.play("5");
    session.apply(Action::EndGame(session.game().id)).unwrap();
    let later = device.open();
    assert_eq!((later.game().tournament.goal(), left(&later)), (1, [10_000; 2]));
}

#[test]
fn other_terms_start_another_game_and_the_same_terms_resume_with_the_time_that_was_left() {
    let mut session = timed(&Device::default(), 3);
    session.play("5");
    run_down(&mut session, Seat::Sunflower, 4000).unwrap();
    session.start(|setup| setup.clock = Some(30)).unwrap();
    assert_eq!(left(&session), [30_000; 2]);
    session.start(|setup| setup.clock = Some(10)).unwrap();
    assert_eq!(left(&session), [10_000, 4000]);
}

#[test]
fn time_is_never_given_back_within_a_round_and_is_full_again_in_the_next() {
    let device = Device::default();
    let mut session = timed(&device, 3);
    session.play("5");
    let (revision, stale) = (session.game().revision, ClockId::of(session.game(), Seat::Sunflower));
    run_down(&mut session, Seat::Sunflower, 4000).unwrap();
    assert_eq!(run_down(&mut session, Seat::Sunflower, 9000), Err(ChangeError::NotNow));
    assert_eq!(session.game().revision, revision, "a hint or a question outlasts it");
    session.apply(Action::Undo).unwrap();
    assert_eq!(left(&device.open()), [10_000, 4000]);

    session.play("5");
    run_down(&mut session, Seat::Sunflower, 0).unwrap();
    let tournament = device.open().game().tournament.clone();
    assert_eq!((tournament.round().out_of_time(), tournament.score().0), (Some(Seat::Sunflower), [1, 0]));
    assert_eq!(session.game().latest_resignation(), None);
    session.next_round();
    assert_eq!(session.apply(Action::RunDown(stale, 0)), Err(ChangeError::NotNow));
    assert_eq!(left(&session), [10_000; 2]);
}

#[test]
fn a_loss_on_time_is_packed_for_either_opener() {
    let mut session = timed(&Device::default(), 3);
    for loser in [Seat::Sunflower, Seat::Bee] {
        session.play("5");
        run_down(&mut session, loser, 0).unwrap();
        session.next_round();
    }
    let replayed = Moves::of(&session.game().tournament).replay().unwrap();
    let losers = Vec::from_iter(replayed.rounds().map(|round| (round.out_of_time(), round.resigned())));
    assert_eq!(losers, [(Some(Seat::Sunflower), None), (Some(Seat::Bee), None), (None, None)]);
}

#[test]
fn the_computer_cannot_lose_on_time() {
    let mut session = timed(&Device::default(), 3);
    session.start(|setup| setup.opponent = Controller::Computer(Level::Easy)).unwrap();
    session.play("5");
    assert_eq!(run_down(&mut session, Seat::Sunflower, 0), Err(ChangeError::NotNow));
}

#[test]
fn a_clock_that_runs_on_both_devices_does_not_make_two_games_of_one() {
    let (mut tablet, mut laptop) = (timed(&Device::default(), 3), Device::default().open());
    tablet.play("5");
    laptop.restore(&tablet.backup(), true);
    laptop.apply(Action::Resume(tablet.game().id)).unwrap();
    run_down(&mut tablet, Seat::Sunflower, 2000).unwrap();

    // The move makes the laptop's own copy, and its turn is charged to that.
    let turn = ClockId::of(laptop.game(), Seat::Sunflower);
    laptop.play("1");
    laptop.apply(Action::RunDown(turn, 7000)).unwrap();
    tablet.restore(&laptop.backup(), true);
    laptop.restore(&tablet.backup(), true);
    for session in [&tablet, &laptop] {
        assert_eq!(session.data().unfinished_games().len(), 1);
        assert_eq!(
            (session.game().tournament.phase(), left(session)),
            (Phase::Playing(Seat::Bee), [10_000, 7000])
        );
    }
}
