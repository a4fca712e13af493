//! Who plays, who watches, and how a seat moves to another browser.

use model::remote::{ActError, Input, Presence, Role, SeatRequest, seats};
use rules::{Rules, Seat};

use crate::{
    support::{FakeRelay, FriendScreen, concede, pair, play, relay, wait},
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
    let first = WireMessage::of(&mut ann).bytes().len();
    concede(&mut bo, &mut ann, 9);
    assert!(ann.go_on() && bo.go_on());
    relay([&mut ann, &mut bo]);
    assert_eq!([ann.record.len(), bo.record.len()], [3, 3]);
    assert_eq!(WireMessage::of(&mut ann).bytes().len(), first);
}
