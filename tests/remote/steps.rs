//! What each player is told to do, on a site with no relay.

use model::remote::{self, Errand, NextStep, Opened};
use rules::{Rules, Seat};

use crate::support::{FriendScreen, concede, pair, play};

const SEND: NextStep = NextStep::Send(Errand::Move);

/// Live until now, and by link from here on.
fn after(moves: &str) -> (FriendScreen, FriendScreen) {
    let (mut ann, mut bo) = pair(Rules::Classic);
    play(&mut ann, &mut bo, moves);
    ann.reload();
    bo.reload();
    (ann, bo)
}

#[test]
fn the_guest_of_a_sunflower_is_told_to_move_and_then_to_send() {
    let mut ann = FriendScreen::inviting("Ann", Rules::Classic, Seat::Sunflower);
    assert_eq!(ann.step(), NextStep::Send(Errand::Invite));
    ann.send();
    let mut bo = FriendScreen::joining("Bo", ann.game.invitation());
    assert_eq!([ann.step(), bo.step()], [NextStep::Wait, NextStep::Move]);
    bo.play(5).unwrap();
    bo.reload();
    assert!(bo.step() == SEND && remote::awaits_player(&bo.game));
    bo.send();
    bo.reload();
    assert!(bo.step() == NextStep::Wait && !remote::awaits_player(&bo.game));
}

#[test]
fn an_inviter_who_opens_sends_one_link_or_is_told_to_send_a_second() {
    let mut early = FriendScreen::inviting("Ann", Rules::Classic, Seat::Bee);
    let mut late = early.clone();
    early.play(5).unwrap();
    early.send();
    assert_eq!(early.step(), NextStep::Wait);

    late.send();
    assert_eq!(late.step(), NextStep::Move);
    late.play(5).unwrap();
    assert_eq!(late.step(), SEND);
}

#[test]
fn a_winner_who_opens_the_next_round_is_told_to_whether_or_not_they_have_sent_the_win() {
    let (mut ann, mut bo) = after("1 4 2 5 9");
    bo.play(6).unwrap();
    assert_eq!(bo.step(), NextStep::NextRound);
    ann.open(&bo.send()).unwrap();
    assert_eq!([ann.step(), bo.step()], [NextStep::Wait, NextStep::NextRound]);

    assert!(bo.go_on() && bo.play(5).is_ok());
    assert_eq!(ann.open(&bo.send()), Ok(Opened::News));
    assert_eq!((ann.moves(), ann.step()), (vec![5], NextStep::Move));
}

#[test]
fn a_link_with_a_rematchs_first_move_shows_it_to_a_player_who_has_seen_the_champion() {
    let (mut ann, mut bo) = pair(Rules::Classic);
    concede(&mut bo, &mut ann, 3);
    ann.reload();
    bo.reload();
    assert_eq!([ann.step(), bo.step()], [NextStep::Over, NextStep::Over]);
    assert!(bo.go_on() && bo.play(5).is_ok());
    ann.open(&bo.send()).unwrap();
    assert_eq!((ann.moves(), ann.step()), (vec![5], NextStep::Move));
}
