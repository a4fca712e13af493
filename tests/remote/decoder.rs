//! Fuzzing: random bytes, and real messages with bytes changed, added and cut.

use bee_and_sunflower::{
    game::Change,
    remote::{Input, Invitation, Motion},
    rules::{Rules, Seat},
};

use crate::{
    support::{Device, Screen, WIN, below, pair, play, random, relay, reseed},
    wire::Message,
};

fn mutated(mut bytes: Vec<u8>) -> Vec<u8> {
    for _ in 0..=below(3) {
        // The ledger is at the end, and small numbers are the likeliest to mean something.
        let at =
            if below(2) == 0 { below(bytes.len()) } else { bytes.len() - 1 - below(bytes.len().min(32)) };
        let byte = [random() as u8, below(3) as u8, below(10) as u8, 0xff][below(4)];
        match below(8) {
            0 => bytes.truncate(at + 1),
            1 => bytes.insert(at, byte),
            2 => drop(bytes.splice(at..at, [0xff; 4])),
            _ => bytes[at] = byte,
        }
    }
    bytes
}

/// A message that is news to Ann, with every kind of entry in it.
fn specimen() -> (Screen, Vec<u8>) {
    let (mut ann, mut bo) = pair(Rules::Classic);
    play(&mut ann, &mut bo, WIN);
    play(&mut ann, &mut bo, "5 1");
    bo.take(Input::Support(Motion::TakeBack(Seat::Sunflower)));
    ann.take(Input::Support(Motion::TakeBack(Seat::Sunflower)));
    relay([&mut ann, &mut bo]);
    assert!(bo.play(3) && bo.act(Change::Resign(Seat::Sunflower)) && bo.next_round());
    (ann, Message::of(&mut bo).bytes())
}

#[test]
fn no_message_panics_costs_a_round_or_damages_the_save() {
    reseed(1);
    let (ann, specimen) = specimen();
    let watcher = Device::default().join("Cy", ann.invitation);
    let (mut refused, mut taken) = (0, 0);
    for case in 0..6000 {
        let bytes = match case % 10 {
            0 => [1].into_iter().chain((0..below(200)).map(|_| random() as u8)).collect(),
            _ => mutated(specimen.clone()),
        };
        let is_ann = case % 3 > 0;
        let stored = if is_ann { &ann } else { &watcher }.device.entries.borrow().clone();
        let device = Device { entries: std::rc::Rc::new(stored.clone().into()), lag: 0 };
        let mut screen = device.tab();
        screen.take(Input::Heard(bytes));

        if screen.status().fault.is_some() {
            refused += 1;
            assert_eq!(*device.entries.borrow(), stored);
        } else if *device.entries.borrow() != stored {
            taken += 1;
            let reloaded = device.open();
            assert_eq!((reloaded.damaged(), reloaded.game().tournament()), (0, screen.game().tournament()));
        }
        let [bee, sunflower] = screen.game().tournament().score().0;
        assert!(!is_ann || bee >= 1 && sunflower == 0);
    }
    assert!(refused > 2500 && taken > 150, "{refused} refused, {taken} taken");
}

#[test]
fn an_invitation_is_read_whole_or_not_at_all() {
    let text = "vanishing-sunflower-00112233445566778899aabbccddeeff";
    let invitation: Invitation = text.parse().unwrap();
    assert_eq!((invitation.rules(), invitation.seat()), (Rules::Vanishing, Seat::Bee));
    assert_eq!(format!("{}).", text.to_uppercase()).parse(), Ok(invitation));
    for end in 0..text.len() {
        assert!(text[..end].parse::<Invitation>().is_err());
        assert!(format!("{}é{}", &text[..end], &text[end + 1..]).parse::<Invitation>().is_err());
    }
}
