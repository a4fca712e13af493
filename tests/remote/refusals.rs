//! A game that lies is refused with a cause, and changes nothing.

use model::{
    remote::{ActError, Cipher, Invitation, MESSAGE_LIMIT, Motion, Outgoing, ProtocolError, Role},
    tournament::Phase,
};
use rules::{
    Rules,
    Seat::{Bee, Sunflower},
};

use crate::{
    support::{FriendScreen, WIN, concede, pair, play, relay, wait},
    wire::{WireAct, WireDeclaration, WireMessage, WirePart, key_of, tell},
};

/// Ann has won a round, and in the second has answered Bo's 5 with 1.
struct UnderWay {
    ann: FriendScreen,
    invitation: Invitation,
    /// Bo's heartbeat.
    message: WireMessage,
}

impl UnderWay {
    fn new() -> Self {
        let (mut ann, mut bo) = pair(Rules::Classic);
        play(&mut ann, &mut bo, WIN);
        play(&mut ann, &mut bo, "5 1");
        Self { invitation: ann.game.invitation().clone(), ann, message: WireMessage::of(&mut bo) }
    }

    /// Ann, once she has heard the changed message.
    fn after(&self, change: impl Fn(&mut WireMessage)) -> FriendScreen {
        let (mut ann, mut message) = (self.ann.clone(), self.message.clone());
        change(&mut message);
        tell(&mut ann, &message.bytes());
        ann
    }

    #[track_caller]
    fn assert_refused(&self, refusal: Option<ProtocolError>, lie: impl Fn(&mut WireMessage)) {
        let ann = self.after(lie);
        assert_eq!((ann.status().refusal, &ann.game), (refusal, &self.ann.game));
    }

    /// A lie in Bo's own log, which he signs.
    #[track_caller]
    fn assert_refused_of_bo(&self, refusal: ProtocolError, lie: impl Fn(&mut WireMessage)) {
        self.assert_refused(Some(refusal), |message| {
            lie(message);
            message.sign(Sunflower, "Bo", &self.invitation);
        });
    }
}

#[test]
fn the_same_means_can_make_an_honest_move() {
    let game = UnderWay::new();
    let ann = game.after(|message| {
        message.add(Sunflower, WireAct::Play(9));
        message.sign(Sunflower, "Bo", &game.invitation);
    });
    assert_eq!((ann.moves(), ann.status().refusal), (vec![5, 1, 9], None));
}

#[test]
fn nobody_moves_resigns_or_renames_for_a_seat_without_its_key() {
    let game = UnderWay::new();
    let lies: [fn(&mut WireMessage, _); 4] = [
        |message, seat| message.add(seat, WireAct::Play(9)),
        |message, seat| message.add(seat, WireAct::Say(2, WireDeclaration::Resign)),
        |message, seat| message.edit(seat, 9).name = "Loser".into(),
        |message, seat| message.edit(seat, 9).has_left = true,
    ];
    for (lie, seat) in lies.into_iter().flat_map(|lie| [(lie, Bee), (lie, Sunflower)]) {
        game.assert_refused(Some(ProtocolError::Forged), |message| lie(message, seat));
        for signer in ["Cy", ["Bo", "Ann"][seat as usize]] {
            game.assert_refused(None, |message| {
                lie(message, seat);
                message.sign(seat, signer, &game.invitation);
            });
        }
        game.assert_refused(None, |message| {
            lie(message, seat);
            message.log(seat).signer.clear();
            message.log(seat).signature.clear();
        });
    }
}

#[test]
fn a_seat_is_granted_only_by_the_other_and_a_signature_counts_in_one_game() {
    let game = UnderWay::new();
    for by in ["Cy", "Bo"] {
        game.assert_refused(Some(ProtocolError::Forged), |message| {
            message.grant(Sunflower, "Cy", by, &game.invitation)
        });
    }
    let other = FriendScreen::inviting("Di", Rules::Classic, Bee);
    game.assert_refused(Some(ProtocolError::Forged), |message| {
        message.add(Sunflower, WireAct::Play(9));
        message.sign(Sunflower, "Bo", other.game.invitation());
    });
}

#[test]
fn nobody_poses_as_the_inviter_to_a_guest_who_has_not_heard_them_yet() {
    let mut ann = FriendScreen::inviting("Ann", Rules::Classic, Bee).online();
    let (mut message, invitation) = (WireMessage::of(&mut ann), ann.game.invitation());
    message.grants[0].1 = key_of("Cy");
    message.sign(Bee, "Cy", invitation);
    let mut bo = FriendScreen::joining("Bo", invitation);
    tell(&mut bo, &message.bytes());
    assert_eq!((bo.status().refusal, bo.game.profile(Bee)), (Some(ProtocolError::Forged), None));
}

#[test]
fn what_the_rules_forbid() {
    let game = UnderWay::new();
    let moves = |squares: &'static [u8]| {
        move |message: &mut WireMessage| {
            squares.iter().for_each(|&square| message.add(Sunflower, WireAct::Play(square)))
        }
    };
    for squares in [&[5][..], &[35], &[9, 2]] {
        game.assert_refused_of_bo(ProtocolError::Illegal, moves(squares));
    }
    for act in [
        WireAct::NextRound,
        WireAct::Say(9, WireDeclaration::Resign),
        WireAct::Say(0, WireDeclaration::Resign),
    ] {
        game.assert_refused_of_bo(ProtocolError::Illegal, |message| message.add(Sunflower, act.clone()));
    }
    game.assert_refused_of_bo(ProtocolError::NoConsent, |message| {
        message.add(Sunflower, WireAct::Say(2, WireDeclaration::For(Motion::TakeBack(Sunflower))));
        message.add(Sunflower, WireAct::Enact(Motion::TakeBack(Sunflower)));
    });
}

#[test]
fn a_rewritten_past() {
    let game = UnderWay::new();
    game.assert_refused_of_bo(ProtocolError::Rewritten, |message| {
        message.log(Sunflower).current.runs[1].0 = vec![3, 9];
    });
    game.assert_refused_of_bo(ProtocolError::Rewritten, |message| {
        message.sender = key_of("Ann");
        message.log(Sunflower).current.runs[1].0 = vec![3];
    });
    game.assert_refused_of_bo(ProtocolError::Rewritten, |message| {
        message.edit(Bee, 9);
        message.sign(Bee, "Bo", &game.invitation);
        message.log(Sunflower).current.runs[1].0 = vec![3];
    });
    for number in [1, u32::MAX] {
        game.assert_refused_of_bo(ProtocolError::Rewritten, |message| {
            message.log(Sunflower).current = WirePart { number, runs: vec![(Vec::new(), None)] };
        });
    }
}

#[test]
fn a_rematch_that_begins_too_soon_gives_the_tournament_up() {
    let game = UnderWay::new();
    let ann = game.after(|message| {
        let log = message.log(Sunflower);
        log.earlier =
            Some(std::mem::replace(&mut log.current, WirePart { number: 1, runs: vec![(Vec::new(), None)] }));
        message.sign(Sunflower, "Bo", &game.invitation);
    });
    assert_eq!(Vec::from_iter(ann.record), [(0, [3, 0])]);
}

#[test]
fn a_tournament_that_has_left_the_log_cannot_come_back() {
    let (mut ann, mut bo) = pair(Rules::Classic);
    concede(&mut bo, &mut ann, 3);
    bo.go_on();
    relay([&mut ann, &mut bo]);
    let mut message = WireMessage::of(&mut bo);
    tell(&mut ann, &message.bytes());
    let revived = WirePart { number: 0, runs: vec![(Vec::new(), None)] };
    message.edit(Sunflower, 1).earlier = Some(revived);
    message.sign(Sunflower, "Bo", ann.game.invitation());
    tell(&mut ann, &message.bytes());
    assert_eq!(ann.status().refusal, Some(ProtocolError::Rewritten));
}

#[test]
fn what_cannot_be_read() {
    let game = UnderWay::new();
    for (version, refusal) in
        [(4, ProtocolError::Newer), (1, ProtocolError::Older), (0, ProtocolError::Garbled)]
    {
        game.assert_refused(Some(refusal), |message| message.version = version);
    }
    game.assert_refused(Some(ProtocolError::Garbled), |message| message.add(Sunflower, WireAct::Play(0)));
    for name in ["", "a\nb", &"x".repeat(33)] {
        game.assert_refused_of_bo(ProtocolError::Name, |message| {
            message.edit(Sunflower, 1).name = name.into();
        });
    }
}

#[test]
fn no_damaged_message_panics_or_changes_the_log() {
    let (game, mut random) = (UnderWay::new(), fastrand::Rng::with_seed(1));
    let mut refused = 0;
    for _ in 0..1500 {
        let (mut ann, mut bytes) = (game.ann.clone(), game.message.bytes());
        let (at, byte) =
            (random.usize(..bytes.len()), [random.u8(..), random.u8(..10), 0xff][random.usize(..3)]);
        match random.u8(..8) {
            0 => bytes.truncate(at),
            1 => bytes.insert(at, byte),
            2 => drop(bytes.splice(at..at, [0xff; 4])),
            _ => bytes[at] = byte,
        }
        tell(&mut ann, &bytes);
        assert_eq!((ann.tournament(), ann.game.role()), (game.ann.tournament(), Role::Player(Bee)));
        refused += usize::from(ann.status().refusal.is_some());
    }
    assert!(refused > 500, "{refused}");
}

#[test]
fn a_strangers_flood_starves_nobody() {
    let (mut ann, mut bo) = pair(Rules::Classic);
    wait(1000);
    let stranger = Cipher::new(FriendScreen::inviting("Di", Rules::Classic, Bee).game.invitation());
    for count in 0..200 {
        bo.hear(&Outgoing { slot: None, sealed: stranger.seal(&[count]).unwrap() });
    }
    ann.play(5).unwrap();
    bo.hear(&ann.outbox[0]);
    assert_eq!((bo.moves(), bo.status().refusal), (vec![5], None));
}

#[test]
fn at_the_size_limit_a_move_stands_on_neither_board_and_the_tournament_can_still_be_resigned() {
    let (mut ann, mut bo) = pair(Rules::Classic);
    let mut message = WireMessage::of(&mut bo);
    for _ in 0..300 {
        message.add(Bee, WireAct::Say(0, WireDeclaration::Against(Motion::Tiebreak)));
    }
    message.sign(Bee, "Ann", ann.game.invitation());
    tell(&mut ann, &message.bytes());
    assert_eq!(ann.play(5), Err(ActError::TooLong));
    for _ in 0..3 {
        ann.go_on();
        ann.resign();
    }
    assert!(ann.outbox.iter().all(|message| message.sealed.len() < MESSAGE_LIMIT / 4));
    relay([&mut ann, &mut bo]);
    assert_eq!((ann.phase(), &bo.record), (Phase::Champion(Sunflower), &ann.record));
}
