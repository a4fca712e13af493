//! Friends who are never online together.

use model::{
    remote,
    remote::{ActError, Presence},
    tournament::Phase,
};
use rules::{Outcome, Rules, Seat};

use crate::support::{FakeRelay, FriendScreen, LOSS, WIN, concede, pair, play};

/// Goes on past any result, and makes the next move of a round that the bee wins.
fn take_turn(screen: &mut FriendScreen) {
    for _ in 0..2 {
        if matches!(screen.phase(), Phase::RoundOver(_)) {
            screen.go_on();
        }
        let script = if screen.tournament().round().opener() == Seat::Bee { WIN } else { LOSS };
        if let Some(number) = script.split(' ').nth(screen.moves().len()) {
            // It is refused when the friend is to move.
            _ = screen.play(number.parse().unwrap());
        }
    }
}

#[test]
fn a_move_a_day_makes_a_champion_and_then_the_relay_holds_nothing() {
    let (mut broker, mut ann) =
        (FakeRelay::default(), FriendScreen::inviting("Ann", Rules::Classic, Seat::Bee));
    let mut bo = FriendScreen::joining("Bo", ann.game.invitation());
    for _ in 0..10 {
        broker.visit(&mut ann, take_turn);
        broker.visit(&mut bo, take_turn);
    }
    assert_eq!([ann.phase(), bo.phase()], [Phase::Champion(Seat::Bee); 2]);
    assert_eq!((ann.record.len(), &bo.record, broker.0.len()), (1, &ann.record, 0));
}

#[test]
fn a_move_that_the_relay_forgot_is_sent_again_and_its_maker_learns_when_it_is_seen() {
    let (mut broker, (mut ann, mut bo)) = (FakeRelay::default(), pair(Rules::Classic));
    broker.visit(&mut ann, |ann| ann.play(5).unwrap());
    broker = FakeRelay::default();
    broker.visit(&mut bo, |bo| assert!(!remote::awaits_player(&bo.game)));
    broker.visit(&mut ann, |ann| assert_eq!(ann.status().is_move_seen, Some(false)));
    broker.visit(&mut bo, |bo| assert!(remote::awaits_player(&bo.game)));
    broker.visit(&mut ann, |ann| assert_eq!(ann.status().is_move_seen, Some(true)));
}

#[test]
fn a_returning_player_first_sees_the_finished_round() {
    let (mut broker, (mut ann, mut bo)) = (FakeRelay::default(), pair(Rules::Classic));
    play(&mut ann, &mut bo, "1 4 2 5 9");
    broker.visit(&mut bo, |bo| assert!(bo.play(6).is_ok() && bo.go_on() && bo.play(5).is_ok()));
    broker.visit(&mut ann, |_| {});
    assert_eq!(ann.phase(), Phase::RoundOver(Outcome::Win(Seat::Sunflower)));
    assert!(remote::awaits_player(&ann.game) && ann.go_on());
    assert_eq!(ann.moves(), [5]);
}

#[test]
fn the_absent_loser_returns_to_the_champion_though_the_rematch_has_begun() {
    let (mut broker, (mut ann, mut bo)) = (FakeRelay::default(), pair(Rules::Classic));
    concede(&mut bo, &mut ann, 2);
    play(&mut ann, &mut bo, "1 4 2 5");
    let old = bo.link();
    broker.visit(&mut ann, |ann| assert!(ann.play(3).is_ok() && ann.go_on()));
    broker.visit(&mut bo, |_| {});
    ann.open(&old).unwrap();
    assert_eq!((bo.phase(), bo.record.len(), &ann.record), (Phase::Champion(Seat::Bee), 1, &bo.record));
    assert!(bo.go_on() && bo.play(5).is_ok());
}

#[test]
fn ending_a_game_tells_the_friend_who_erases_it_from_the_relay_and_it_can_be_brought_back() {
    let (mut broker, (mut ann, mut bo)) = (FakeRelay::default(), pair(Rules::Classic));
    broker.visit(&mut ann, |ann| ann.play(5).unwrap());
    broker.visit(&mut bo, |_| {});
    broker.visit(&mut ann, |ann| assert!(ann.act(|game| game.present("Ann", true))));
    assert_eq!(broker.0.len(), 1);
    broker.visit(&mut bo, |_| {});
    assert_eq!(
        (bo.status().presence, bo.play(1), broker.0.len()),
        (Presence::Left(Seat::Bee), Err(ActError::Ended), 0)
    );

    ann.act(|game| game.present("Ann", false));
    broker.visit(&mut ann, |_| {});
    broker.visit(&mut bo, |bo| bo.play(1).unwrap());
}

#[test]
fn an_invitation_that_was_ended_says_so_to_whoever_opens_it() {
    let (mut broker, mut ann) =
        (FakeRelay::default(), FriendScreen::inviting("Ann", Rules::Classic, Seat::Bee));
    broker.visit(&mut ann, |ann| ann.play(5).unwrap());
    broker.visit(&mut ann, |ann| assert!(ann.act(|game| game.present("Ann", true))));
    let mut bo = FriendScreen::watching("Bo", ann.game.invitation());
    broker.visit(&mut bo, |bo| assert_eq!(bo.sit("Bo"), Err(ActError::NotNow)));
    assert!(remote::seats::is_withdrawn(&bo.game));
    assert_eq!(broker.0.len(), 1);
}
