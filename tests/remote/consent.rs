//! Take-backs, the tiebreak, and both players acting at once.

use bee_and_sunflower::{
    game::Change,
    remote::{Consent, Input, Motion},
    rules::{Outcome, Rules, Seat},
    tournament::Phase,
};

use crate::support::{DRAW, LOSS, WIN, pair, play, relay};

const ANNS: Motion = Motion::TakeBack(Seat::Bee);

#[test]
fn a_take_back_waits_for_consent_and_takes_any_reply_with_it() {
    for moves in ["5 1 9", "5 1 9 3"] {
        let (mut ann, mut bo) = pair(Rules::Classic);
        play(&mut ann, &mut bo, moves);
        let before = ann.moves();
        assert!(!ann.act(Change::Undo));
        ann.take(Input::Support(ANNS));
        relay([&mut ann, &mut bo]);
        assert_eq!((ann.status().consent, ann.moves()), (Some(Consent::Awaited(ANNS)), before));
        assert_eq!(bo.status().consent, Some(Consent::Wanted(ANNS)));

        bo.take(Input::Support(ANNS));
        relay([&mut ann, &mut bo]);
        assert_eq!((ann.moves(), bo.moves()), (vec![5, 1], vec![5, 1]));
        assert_eq!([ann.status().consent, bo.status().consent], [Some(Consent::Granted(ANNS)); 2]);
    }
}

#[test]
fn a_refusal_stands_until_the_next_move() {
    let (mut ann, mut bo) = pair(Rules::Classic);
    play(&mut ann, &mut bo, "5");
    ann.take(Input::Support(ANNS));
    relay([&mut ann, &mut bo]);
    bo.take(Input::Decline(ANNS));
    relay([&mut ann, &mut bo]);
    ann.take(Input::Support(ANNS));
    relay([&mut ann, &mut bo]);
    assert_eq!((ann.status().consent, bo.status().consent), (Some(Consent::Refused(ANNS)), None));

    play(&mut ann, &mut bo, "1");
    assert_eq!((ann.status().consent, ann.moves()), (None, vec![5, 1]));
}

#[test]
fn consent_that_crosses_a_move_comes_to_nothing() {
    let (mut ann, mut bo) = pair(Rules::Classic);
    play(&mut ann, &mut bo, "5 1");
    ann.take(Input::Support(ANNS));
    relay([&mut ann, &mut bo]);
    bo.take(Input::Support(ANNS));
    assert!(ann.play(9));
    relay([&mut ann, &mut bo]);
    assert_eq!((ann.moves(), bo.moves()), (vec![5, 1, 9], vec![5, 1, 9]));
}

#[test]
fn the_tiebreak_takes_both_and_lasts_one_tournament() {
    let (mut ann, mut bo) = pair(Rules::Classic);
    play(&mut ann, &mut bo, DRAW);
    bo.take(Input::Support(Motion::Tiebreak));
    assert_eq!(bo.status().consent, None);
    play(&mut ann, &mut bo, DRAW);
    bo.take(Input::Support(Motion::Tiebreak));
    relay([&mut ann, &mut bo]);
    assert_eq!(bo.game().tournament().round().rules(), Rules::Classic);

    ann.take(Input::Support(Motion::Tiebreak));
    relay([&mut ann, &mut bo]);
    assert_eq!(bo.game().tournament().round().rules(), Rules::Vanishing);
    for moves in [WIN, LOSS, WIN] {
        play(&mut ann, &mut bo, moves);
    }
    assert!(bo.act(Change::NewTournament));
    relay([&mut ann, &mut bo]);
    assert_eq!(ann.game().tournament().round().rules(), Rules::Classic);
}

#[test]
fn a_resignation_outweighs_the_move_that_crosses_it_and_both_may_press_next_round() {
    let (mut ann, mut bo) = pair(Rules::Classic);
    play(&mut ann, &mut bo, "1 2 3 5 4 6 8 7");
    assert!(ann.play(9) && bo.act(Change::Resign(Seat::Sunflower)));
    relay([&mut ann, &mut bo]);
    assert_eq!([ann.phase(), bo.phase()], [Phase::RoundOver(Outcome::Win(Seat::Bee)); 2]);

    assert!(ann.next_round() && bo.next_round());
    relay([&mut ann, &mut bo]);
    assert_eq!([&ann, &bo].map(|screen| screen.game().tournament().rounds().count()), [2, 2]);
}

#[test]
fn when_both_resign_at_match_point_the_win_that_did_not_stand_leaves_the_record() {
    let (mut ann, mut bo) = pair(Rules::Classic);
    for moves in [WIN, LOSS] {
        play(&mut ann, &mut bo, moves);
    }
    assert!(ann.next_round());
    relay([&mut ann, &mut bo]);
    assert!(ann.act(Change::Resign(Seat::Bee)) && bo.act(Change::Resign(Seat::Sunflower)));
    assert_eq!((bo.phase(), bo.game().results().len()), (Phase::Champion(Seat::Bee), 1));

    relay([&mut ann, &mut bo]);
    for device in [ann.device, bo.device] {
        let session = device.open();
        assert_eq!((session.game().tournament().score().0, session.game().results().len()), ([2, 1], 0));
    }
}
