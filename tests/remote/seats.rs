//! Who plays, who watches, and how a seat moves to another browser.

use model::remote::{
    ActError, Errand, Input, Link, Mishap, NextStep, Opened, Presence, Role, SeatRequest, seats,
};
use rules::{Rules, Seat};

use crate::{
    support::{ADDRESS, FakeRelay, FriendScreen, concede, pair, play, play_at_length, relay, wait},
    wire::WireMessage,
};

#[test]
fn whoever_answers_an_invitation_can_move_at_once_and_only_for_their_seat() {
    let mut ann = FriendScreen::inviting("Ann", Rules::Ultimate, Seat::Sunflower).online();
    let mut bo = FriendScreen::joining("Bo", ann.game.invitation()).online();
    assert_eq!(
        [ann.play(55), bo.play(55), bo.play(51)],
        [Err(ActError::NotYourTurn), Ok(()), Err(ActError::NotYourTurn)]
    );
    relay([&mut ann, &mut bo]);
    assert_eq!((ann.moves(), &*ann.game.profile(Seat::Bee).unwrap().name), (vec![55], "Bo"));
}

#[test]
fn of_two_who_answer_the_inviter_seats_one_and_the_other_is_told_and_records_nothing() {
    let mut ann = FriendScreen::inviting("Ann", Rules::Classic, Seat::Sunflower).online();
    let [mut bo, mut cy] =
        ["Bo", "Cy"].map(|name| FriendScreen::joining(name, ann.game.invitation()).online());
    assert_eq!([bo.play(5), cy.play(1)], [Ok(()); 2]);
    relay([&mut ann, &mut bo, &mut cy]);
    assert_eq!([bo.game.role(), cy.game.role()], [Role::Player(Seat::Bee), Role::TooLate]);
    assert_eq!((cy.moves(), cy.status().refusal, ann.status().refusal), (vec![5], None, None));
    assert_eq!(ann.game.mishap(), Some(&Mishap::Latecomer("Cy".into())));

    concede(&mut bo, &mut ann, 6);
    cy.take(Input::Online);
    relay([&mut ann, &mut bo, &mut cy]);
    assert_eq!((cy.tournament(), cy.status().presence), (ann.tournament(), Presence::Live));
    assert_eq!([ann.record.len(), bo.record.len(), cy.record.len()], [2, 2, 0]);
}

#[test]
fn a_third_person_learns_that_the_seats_are_taken_with_nobody_there() {
    let (mut broker, mut ann) =
        (FakeRelay::default(), FriendScreen::inviting("Ann", Rules::Classic, Seat::Bee));
    let [mut bo, mut cy] = ["Bo", "Cy"].map(|name| FriendScreen::watching(name, ann.game.invitation()));
    broker.visit(&mut ann, |_| {});
    broker.visit(&mut bo, |bo| bo.sit("Bo").unwrap());
    broker.visit(&mut cy, |cy| assert_eq!(cy.sit("Cy"), Err(ActError::NotNow)));
}

#[test]
fn either_seat_moves_to_another_browser_with_the_other_players_consent() {
    for seat in Seat::ALL {
        let (mut ann, mut bo) = pair(Rules::Classic);
        play(&mut ann, &mut bo, ["5 1", "5"][seat as usize]);
        let (mut old, mut other) = if seat == Seat::Bee { (ann, bo) } else { (bo, ann) };
        wait(60_000);
        let mut new = FriendScreen::watching("New", other.game.invitation()).online();
        relay([&mut other, &mut new]);
        assert_eq!((new.status().vacant, new.play(9)), (vec![seat], Err(ActError::NotYourTurn)));

        for (is_allowed, outcome) in [(false, Some(SeatRequest::Refused(seat))), (true, None)] {
            new.act(|game| seats::ask_for(game, seat));
            relay([&mut other, &mut new]);
            assert_eq!(other.status().request, Some(SeatRequest::Wanted(seat)));
            other.act(|game| seats::answer(game, is_allowed));
            wait(4000);
            other.take(Input::Look);
            relay([&mut other, &mut new]);
            assert_eq!((new.status().request, other.status().request), (outcome, None));
        }

        assert_eq!([old.play(3), new.play(9)], [Ok(()); 2]);
        relay([&mut old, &mut other, &mut new]);
        assert_eq!((old.game.role(), other.moves().pop()), (Role::Replaced, Some(9)));
        assert_eq!([&old, &new].map(FriendScreen::tournament), [other.tournament(), other.tournament()]);
        assert_eq!([&old, &other, &new].map(|screen| screen.status().refusal), [None; 3]);
    }
}

#[test]
fn a_seat_moves_by_links_alone() {
    let (mut ann, mut bo) = pair(Rules::Classic);
    play(&mut ann, &mut bo, "5");
    let mut new = FriendScreen::watching("New", ann.game.invitation());
    ann.reload();
    new.open(&ann.link()).unwrap();
    new.act(|game| seats::ask_for(game, Seat::Sunflower));
    ann.open(&new.link()).unwrap();
    ann.act(|game| seats::answer(game, true));
    new.open(&ann.link()).unwrap();
    new.play(1).unwrap();
    ann.open(&new.link()).unwrap();
    assert_eq!(ann.moves(), [5, 1]);
}

/// Asks by link, is allowed, and returns the link that says so.
fn move_seat(new: &mut FriendScreen, seat: Seat, other: &mut FriendScreen) -> String {
    assert!(new.status().vacant.contains(&seat));
    new.act(|game| seats::ask_for(game, seat));
    assert_eq!(new.step(), NextStep::Send(Errand::AskForSeat));
    other.open(&new.send()).unwrap();
    assert_eq!([new.step(), other.step()], [NextStep::Wait, NextStep::Answer]);
    other.act(|game| seats::answer(game, true));
    assert_eq!(other.step(), NextStep::Send(Errand::AnswerForSeat));
    let allowed = other.send();
    new.open(&allowed).unwrap();
    assert_eq!(new.game.role(), Role::Player(seat));
    allowed
}

#[test]
fn the_inviter_gets_their_seat_in_the_browser_that_opened_the_first_reply() {
    for (has_heard_inviter, has_old_browser_heard) in
        [(false, false), (false, true), (true, false), (true, true)]
    {
        let mut old = FriendScreen::inviting("Ann", Rules::Classic, Seat::Sunflower);
        let mut bo = FriendScreen::joining("Bo", old.game.invitation());
        if has_heard_inviter {
            bo.open(&old.send()).unwrap();
        }
        bo.play(5).unwrap();
        let (reply, mut new) = (bo.send(), FriendScreen::watching("New", old.game.invitation()));
        new.open(&reply).unwrap();
        if has_old_browser_heard {
            old.open(&reply).unwrap();
        }
        let allowed = move_seat(&mut new, Seat::Sunflower, &mut bo);
        new.play(1).unwrap();
        bo.open(&old.link()).unwrap();
        bo.open(&new.send()).unwrap();
        old.open(&allowed).unwrap();
        assert_eq!((bo.moves(), bo.step(), old.game.role()), (vec![5, 1], NextStep::Move, Role::Replaced));
    }
}

#[test]
fn a_stranger_who_vouches_for_themselves_does_not_keep_the_inviters_guest_out() {
    let mut ann = FriendScreen::inviting("Ann", Rules::Classic, Seat::Sunflower);
    let [mut bo, mut cy] = ["Bo", "Cy"].map(|name| FriendScreen::joining(name, ann.game.invitation()));
    ann.open(&bo.link()).unwrap();
    let mut accomplice = FriendScreen::watching("Di", ann.game.invitation());
    accomplice.open(&cy.link()).unwrap();
    let vouched = move_seat(&mut accomplice, Seat::Sunflower, &mut cy);
    assert!(ann.open(&vouched).is_err());
    bo.open(&vouched).unwrap();
    bo.open(&ann.link()).unwrap();
    assert_eq!([ann.game.seat(), bo.game.seat()], [Some(Seat::Sunflower), Some(Seat::Bee)]);
}

#[test]
fn a_link_with_only_the_latest_moves_still_leads_to_the_seat_and_links_stay_short_as_it_moves() {
    let (mut ann, mut bo) = pair(Rules::Classic);
    play_at_length(&mut ann, &mut bo);
    ann.play(5).unwrap();
    for name in ["B1", "B2", "B3", "B4", "B5", "B6"] {
        let link = ann.send();
        assert!(link.len() < model::remote::LINK_LIMIT, "{name}");
        bo = FriendScreen::watching(name, ann.game.invitation());
        assert_eq!(bo.open(&link), Ok(Opened::Partial));
        move_seat(&mut bo, Seat::Sunflower, &mut ann);
        ann.open(&bo.send()).unwrap();
        assert_eq!((bo.tournament(), bo.step()), (ann.tournament(), NextStep::Move));
    }
    assert!(ann.link().len() < model::remote::LINK_LIMIT);
}

#[test]
fn the_address_bar_leads_another_browser_to_the_same_seat() {
    let (ann, bo) = pair(Rules::Classic);
    for mut screen in [ann, bo] {
        let fragment = Link::bookmark(&screen.game).unwrap();
        let mut new = FriendScreen::watching("New", screen.game.invitation());
        for browser in [&mut screen, &mut new] {
            assert_eq!(browser.open(&format!("{ADDRESS}{fragment}")), Ok(Opened::Bookmark));
        }
        assert_eq!(Link::read(&fragment).unwrap().addressee(&new.game), screen.game.seat());
    }
}

#[test]
fn by_links_the_inviter_is_told_of_a_second_joiner_and_tells_them() {
    let mut ann = FriendScreen::inviting("Ann", Rules::Classic, Seat::Sunflower);
    ann.send();
    let [mut bo, mut cy] = ["Bo", "Cy"].map(|name| FriendScreen::joining(name, ann.game.invitation()));
    assert_eq!([bo.play(5), cy.play(1)], [Ok(()); 2]);
    ann.open(&bo.send()).unwrap();
    ann.play(9).unwrap();
    assert_eq!(ann.open(&cy.send()), Ok(Opened::Troubled));
    assert_eq!(ann.step(), NextStep::Send(Errand::TellLatecomer("Cy".into())));
    cy.open(&ann.send()).unwrap();
    assert_eq!((cy.game.role(), cy.step()), (Role::TooLate, NextStep::Over));
    assert_eq!(ann.step(), NextStep::Send(Errand::Move), "Bo is still without the move");
}

#[test]
fn a_move_that_was_sent_but_not_saved_comes_back_by_its_signature() {
    let (mut ann, mut bo) = pair(Rules::Classic);
    let stored = ann.clone();
    play(&mut ann, &mut bo, "5 1");
    let mut ann = stored.online();
    relay([&mut ann, &mut bo]);
    assert_eq!((ann.status().refusal, ann.moves()), (None, vec![5, 1]));
}

#[test]
fn messages_do_not_grow_with_rematches() {
    let (mut ann, mut bo) = pair(Rules::Classic);
    let lengths = [3, 6].map(|rounds| {
        concede(&mut bo, &mut ann, rounds);
        assert!(ann.go_on() && bo.go_on());
        relay([&mut ann, &mut bo]);
        WireMessage::of(&mut ann).bytes().len()
    });
    assert_eq!([ann.record.len(), bo.record.len()], [3, 3]);
    assert_eq!(lengths[0], lengths[1]);
}

#[test]
fn a_result_that_was_not_saved_comes_back_after_the_rematch_has_begun() {
    for is_host_forgetful in [true, false] {
        let (host, guest) = pair(Rules::Classic);
        let (mut forgetful, mut friend) = if is_host_forgetful { (host, guest) } else { (guest, host) };
        concede(&mut forgetful, &mut friend, 2);
        let stored = forgetful.clone();
        concede(&mut forgetful, &mut friend, 1);
        assert!(forgetful.go_on() && friend.go_on());
        relay([&mut forgetful, &mut friend]);

        let mut forgetful = stored.online();
        for _ in 0..3 {
            relay([&mut forgetful, &mut friend]);
            forgetful.go_on();
        }
        assert_eq!((forgetful.record.len(), forgetful.status().refusal), (1, None));
        assert!(forgetful.record == friend.record && forgetful.tournament() == friend.tournament());
    }
}
