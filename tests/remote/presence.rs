//! Who is there, and reactions.

use model::remote::{Attention, Input, Presence, Reaction};
use rules::{Rules, Seat};

use crate::{
    support::{FakeRelay, FriendScreen, pair, relay, wait},
    wire::{WireMessage, tell},
};

fn after(milliseconds: u64, screen: &mut FriendScreen) -> Presence {
    wait(milliseconds);
    screen.take(Input::Look);
    screen.status().presence
}

#[test]
fn a_friend_is_awaited_here_away_and_back() {
    let mut ann = FriendScreen::inviting("Ann", Rules::Classic, Seat::Bee).online();
    assert_eq!(after(60_000, &mut ann), Presence::Waiting);
    let mut bo = FriendScreen::joining("Bo", ann.game.invitation()).online();
    for _ in 0..20 {
        relay([&mut ann, &mut bo]);
        assert_eq!([after(2000, &mut ann), after(2000, &mut bo)], [Presence::Live; 2]);
    }
    assert_eq!(after(86_400_000, &mut ann), Presence::Away);

    bo.reload();
    bo.take(Input::Online);
    relay([&mut ann, &mut bo]);
    assert_eq!([ann.status().presence, bo.status().presence], [Presence::Live; 2]);
    ann.take(Input::Offline);
    assert_eq!((after(5000, &mut ann), ann.outbox.len()), (Presence::Away, 0));
}

#[test]
fn a_kept_or_replayed_message_is_no_sign_of_life() {
    let (mut broker, (mut ann, mut bo)) = (FakeRelay::default(), pair(Rules::Classic));
    ann.play(5).unwrap();
    broker.carry([&mut ann, &mut bo]);
    bo.reload();
    bo.take(Input::Online);
    broker.0.values().for_each(|kept| bo.hear(kept));
    assert_eq!((broker.0.len(), bo.status().presence), (2, Presence::Away));

    let old = WireMessage::of(&mut ann);
    wait(60_000);
    tell(&mut bo, &old.bytes());
    assert_eq!(bo.status().presence, Presence::Away);
}

#[test]
fn a_game_that_is_set_aside_takes_in_a_move_but_is_neither_here_nor_has_seen_it() {
    let (mut ann, mut bo) = pair(Rules::Classic);
    bo.attention = Attention::Aside;
    ann.play(5).unwrap();
    ann.take(Input::Parted);
    relay([&mut ann, &mut bo]);
    assert_eq!(
        (after(2000, &mut ann), ann.status().is_move_seen, bo.moves()),
        (Presence::Away, Some(false), vec![5])
    );
}

#[test]
fn the_word_that_someone_has_gone_is_checked() {
    let (mut ann, mut bo) = pair(Rules::Classic);
    ann.take(Input::Parted);
    relay([&mut ann, &mut bo]);
    assert_eq!(after(2000, &mut ann), Presence::Live);
    ann.take(Input::Parted);
    assert_eq!(after(2000, &mut ann), Presence::Away);
}

#[test]
fn a_clock_that_is_set_back_does_not_part_two_friends() {
    let (mut ann, mut bo) = pair(Rules::Classic);
    bo.lag += 3_600_000;
    for _ in 0..5 {
        after(4000, &mut ann);
        after(0, &mut bo);
        relay([&mut ann, &mut bo]);
    }
    assert_eq!([ann.status().presence, bo.status().presence], [Presence::Live; 2]);
}

#[test]
fn a_reaction_shows_for_a_while_and_cannot_be_hammered() {
    let (mut ann, mut bo) = pair(Rules::Classic);
    bo.take(Input::React(Reaction::Wow));
    bo.take(Input::React(Reaction::Oops));
    assert_eq!(bo.outbox.len(), 1);
    relay([&mut ann, &mut bo]);
    assert!(matches!(ann.status().reactions.0, [None, Some((Reaction::Wow, _))]));
    after(3000, &mut ann);
    assert_eq!(ann.status().reactions.0, [None; 2]);
}
