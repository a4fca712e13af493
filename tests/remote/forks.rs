//! A seat that acts twice in one position: from two tabs, or after a lost write.

use model::remote::{Errand, Input, Mishap, NextStep, Opened, ProtocolError, Role};
use rules::{Rules, Seat};

use crate::support::{FriendScreen, pair, play, play_at_length, relay};

#[test]
fn of_two_tabs_moves_the_one_that_the_friend_heard_first_stands_and_the_mover_is_told() {
    for is_answered in [false, true] {
        let (mut first, mut bo) = pair(Rules::Classic);
        let mut second = first.clone();
        assert_eq!([first.play(5), second.play(1)], [Ok(()); 2]);
        bo.hear(&first.outbox[0]);
        if is_answered {
            bo.play(9).unwrap();
        }
        relay([&mut second, &mut first, &mut bo]);
        assert_eq!((bo.moves()[0], first.moves(), second.moves()), (5, bo.moves(), bo.moves()));
        assert_eq!([first.game.mishap(), second.game.mishap()], [None, Some(&Mishap::Overruled)]);
        assert_eq!(bo.status().refusal, None);
    }
}

#[test]
fn a_tab_whose_move_another_tab_has_stored_over_says_so() {
    let (mut first, _) = pair(Rules::Classic);
    let mut second = first.clone();
    assert_eq!([first.play(5), second.play(1)], [Ok(()); 2]);
    first.game = second.game;
    first.take(Input::Look);
    assert_eq!(first.game.mishap(), Some(&Mishap::Overruled));
}

#[test]
fn no_player_takes_a_move_back_by_forking() {
    let (mut ann, mut bo) = pair(Rules::Classic);
    let mut regretful = ann.clone();
    play(&mut ann, &mut bo, "5");
    assert!(regretful.play(1).is_ok() && regretful.act(|game| game.resign()).is_ok());
    regretful.outbox.iter().for_each(|message| bo.hear(message));
    assert_eq!((bo.moves(), bo.status().refusal), (vec![5], Some(ProtocolError::Rewritten)));
}

/// Passes links for as long as either is told to send one.
fn send_links(ann: &mut FriendScreen, bo: &mut FriendScreen) {
    for _ in 0..3 {
        if matches!(ann.step(), NextStep::Send(_)) {
            bo.open(&ann.send()).unwrap();
        }
        if matches!(bo.step(), NextStep::Send(_)) {
            ann.open(&bo.send()).unwrap();
        }
    }
}

#[test]
fn by_links_a_move_that_was_sent_and_lost_stands_against_the_one_played_in_its_place() {
    for is_long in [false, true] {
        let (mut ann, mut bo) = pair(Rules::Classic);
        if is_long {
            play_at_length(&mut ann, &mut bo);
        }
        ann.reload();
        bo.reload();
        let stored = ann.clone();
        ann.play(5).unwrap();
        bo.open(&ann.send()).unwrap();
        bo.play(9).unwrap();
        let answer = bo.send();

        let mut ann = stored;
        ann.play(1).unwrap();
        let second = ann.send();
        let (mut told_first, mut other) = (bo.clone(), ann.clone());
        assert_eq!(told_first.open(&second), Ok(Opened::Troubled));
        assert_eq!(told_first.step(), NextStep::Send(Errand::Mend));
        send_links(&mut other, &mut told_first);
        ann.open(&answer).unwrap();
        send_links(&mut ann, &mut bo);

        for (ann, bo) in [(ann, bo), (other, told_first)] {
            assert_eq!([ann.moves(), bo.moves()], [[5, 9]; 2]);
            assert_eq!((ann.game.mishap(), ann.step()), (Some(&Mishap::Overruled), NextStep::Move));
        }
    }
}

#[test]
fn an_inviter_who_has_seated_two_guests_keeps_the_one_whose_game_has_got_further() {
    let mut ann = FriendScreen::inviting("Ann", Rules::Classic, Seat::Bee);
    let [mut bo, mut cy] = ["Bo", "Cy"].map(|name| FriendScreen::joining(name, ann.game.invitation()));
    let mut forgetful = ann.clone();
    forgetful.open(&cy.link()).unwrap();
    cy.open(&forgetful.link()).unwrap();
    ann.play(5).unwrap();
    ann.open(&bo.link()).unwrap();
    bo.open(&ann.link()).unwrap();
    bo.play(1).unwrap();

    forgetful.open(&bo.link()).unwrap();
    assert_eq!(forgetful.open(&cy.link()), Ok(Opened::Troubled));
    cy.open(&forgetful.send()).unwrap();
    assert_eq!(
        (forgetful.moves(), forgetful.step(), cy.game.role()),
        (vec![5, 1], NextStep::Move, Role::TooLate)
    );
}
