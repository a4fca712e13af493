//! Who is there, and reactions.

use bee_and_sunflower::{
    remote::{Input, Presence, Reaction},
    rules::{Rules, Seat},
};

use crate::{
    support::{Device, Screen, pair, relay, wait},
    wire::Message,
};

fn after(milliseconds: u64, screen: &mut Screen) -> Presence {
    wait(milliseconds);
    screen.take(Input::Look);
    screen.status().presence
}

#[test]
fn a_friend_is_awaited_here_away_and_back_and_the_page_knows_when_it_is_offline() {
    let mut ann = Device::default().invite("Ann", Rules::Classic, Seat::Bee);
    assert_eq!(after(60_000, &mut ann), Presence::Waiting);
    let mut bo = Device::default().join("Bo", ann.invitation);
    for _ in 0..20 {
        relay([&mut ann, &mut bo]);
        assert_eq!([after(2000, &mut ann), after(2000, &mut bo)], [Presence::Live; 2]);
    }
    assert_eq!(after(86_400_000, &mut ann), Presence::Away);

    let mut bo = bo.device.tab();
    relay([&mut ann, &mut bo]);
    assert_eq!([ann.status().presence, bo.status().presence], [Presence::Live; 2]);
    ann.take(Input::Offline);
    assert_eq!((after(5000, &mut ann), ann.outbox.len()), (Presence::Offline, 0));
}

#[test]
fn a_kept_or_replayed_message_is_no_sign_of_life() {
    let (mut ann, mut bo) = pair(Rules::Classic);
    let mut old = Message::of(&mut bo);
    old.reaction = Some(0);
    wait(60_000);
    ann.take(Input::Heard(old.bytes()));
    assert_eq!((ann.status().presence, ann.status().reactions), (Presence::Away, [None; 2]));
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
    bo.device.lag += 3_600_000;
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
    assert!(matches!(ann.status().reactions, [None, Some((Reaction::Wow, _))]));
    after(3000, &mut ann);
    assert_eq!(ann.status().reactions, [None; 2]);
}
