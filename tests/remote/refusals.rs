//! A friend whose game lies is refused with a cause, and changes nothing.

use bee_and_sunflower::{
    game::Change,
    remote::{Input, ProtocolError},
    rules::{Rules, Seat},
};

use crate::{
    support::{Screen, WIN, pair, play, relay, wait},
    wire::{Message, Motion, Remark, Sheet, Step},
};

/// Ann has won a round, and in the second has answered Bo's 5 with 1.
fn under_way() -> (Screen, Screen) {
    let (mut ann, mut bo) = pair(Rules::Classic);
    play(&mut ann, &mut bo, WIN);
    play(&mut ann, &mut bo, "5 1");
    (ann, bo)
}

#[track_caller]
fn assert_refused(fault: ProtocolError, lie: impl Fn(&mut Message)) {
    let (mut ann, mut bo) = under_way();
    let (game, stored) = (ann.game().clone(), ann.device.entries.borrow().clone());
    let mut message = Message::of(&mut bo);
    lie(&mut message);
    ann.take(Input::Heard(message.bytes()));
    assert_eq!(ann.status().fault, Some(fault));
    assert!(*ann.game() == game && *ann.device.entries.borrow() == stored);

    wait(1000);
    assert!(bo.play(9));
    relay([&mut ann, &mut bo]);
    assert_eq!((ann.moves(), ann.status().fault), (vec![5, 1, 9], None));
}

#[test]
fn the_same_means_can_make_an_honest_move() {
    let (mut ann, mut bo) = under_way();
    let mut message = Message::of(&mut bo);
    message.sheet.steps.push(Step::Play(9));
    ann.take(Input::Heard(message.bytes()));
    assert_eq!((ann.moves(), ann.status().fault), (vec![5, 1, 9], None));
}

#[test]
fn what_the_rules_forbid() {
    assert_refused(ProtocolError::Illegal, |message| message.sheet.steps.push(Step::Play(5)));
    assert_refused(ProtocolError::Illegal, |message| message.sheet.steps.push(Step::Play(35)));
    assert_refused(ProtocolError::Illegal, |message| message.past[0].steps.push(Step::Play(6)));
    assert_refused(ProtocolError::Illegal, |message| message.past.push(std::mem::take(&mut message.sheet)));
    assert_refused(ProtocolError::Illegal, |message| message.sheet.remarks[1].push((9, Remark::Resign)));
}

#[test]
fn acting_for_the_other_seat() {
    assert_refused(ProtocolError::OutOfTurn, |message| {
        message.sheet.steps.extend([Step::Play(9), Step::Play(2)])
    });
    assert_refused(ProtocolError::OutOfTurn, |message| message.sheet.remarks[0].push((2, Remark::Resign)));
    assert_refused(ProtocolError::OutOfTurn, |message| {
        message.sheet.remarks[0].push((2, Remark::For(Motion::Tiebreak)))
    });
}

#[test]
fn a_take_back_without_consent() {
    assert_refused(ProtocolError::NoConsent, |message| {
        message.sheet.remarks[1].push((2, Remark::For(Motion::TakeBack(Seat::Sunflower))));
        message.sheet.steps.push(Step::Agreed(Motion::TakeBack(Seat::Sunflower)));
    });
}

#[test]
fn a_rewritten_past() {
    assert_refused(ProtocolError::Rewritten, |message| message.sheet.steps[0] = Step::Play(3));
    assert_refused(ProtocolError::Rewritten, |message| message.past[0].steps[4] = Step::Play(9));
    assert_refused(ProtocolError::Rewritten, |message| message.sheet.remarks[1].push((0, Remark::Resign)));
    assert_refused(ProtocolError::Rewritten, |message| message.rounds_settled = u32::MAX);
}

#[test]
fn what_cannot_be_read() {
    assert_refused(ProtocolError::Newer, |message| message.version = 2);
    assert_refused(ProtocolError::Garbled, |message| message.version = 0);
    assert_refused(ProtocolError::Garbled, |message| message.sheet.steps.push(Step::Play(0)));
    assert_refused(ProtocolError::Garbled, |message| message.reaction = Some(99));
    assert_refused(ProtocolError::TooLong, |message| message.past.resize(3000, Sheet::default()));
    for name in ["", "a\nb", &"x".repeat(33)] {
        assert_refused(ProtocolError::Name, |message| message.cards[1].as_mut().unwrap().name = name.into());
    }
}

#[test]
fn a_friend_cannot_rename_the_person_here() {
    let (mut ann, mut bo) = under_way();
    let before = ann.game().called(Seat::Bee);
    let mut message = Message::of(&mut bo);
    let card = message.cards[0].as_mut().unwrap();
    (card.name, card.edition) = ("Loser".into(), u32::MAX);
    ann.take(Input::Heard(message.bytes()));
    assert_eq!(ann.game().called(Seat::Bee), before);

    assert!(ann.act(Change::Rename(ann.game().person_at(Seat::Bee), "Annie".into())));
    relay([&mut ann, &mut bo]);
    assert_eq!(bo.game().called(Seat::Bee), ann.game().called(Seat::Bee));
}
