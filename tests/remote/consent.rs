//! Take-backs, the tiebreak, and both players acting at once.

use model::{
    remote::{Consent, Motion},
    tournament::Phase,
};
use rules::{Outcome, Rules, Seat};

use crate::support::{DRAW, concede, pair, play, relay};

const ANNS: Motion = Motion::TakeBack(Seat::Bee);

#[test]
fn a_take_back_waits_for_consent_and_takes_any_reply_with_it() {
    for moves in ["5 1 9", "5 1 9 3"] {
        let (mut ann, mut bo) = pair(Rules::Classic);
        play(&mut ann, &mut bo, moves);
        let before = ann.moves();
        assert!(ann.vote(ANNS, true));
        relay([&mut ann, &mut bo]);
        assert_eq!((ann.status().consent, ann.moves()), (Some(Consent::Awaited(ANNS)), before));
        assert_eq!(bo.status().consent, Some(Consent::Wanted(ANNS)));

        assert!(bo.vote(ANNS, true));
        relay([&mut ann, &mut bo]);
        assert_eq!((ann.moves(), bo.moves()), (vec![5, 1], vec![5, 1]));
        assert_eq!([ann.status().consent, bo.status().consent], [Some(Consent::Granted(ANNS)); 2]);
    }
}

#[test]
fn a_refusal_stands_until_the_next_move() {
    let (mut ann, mut bo) = pair(Rules::Classic);
    play(&mut ann, &mut bo, "5");
    ann.vote(ANNS, true);
    relay([&mut ann, &mut bo]);
    bo.vote(ANNS, false);
    relay([&mut ann, &mut bo]);
    assert!(!ann.vote(ANNS, true));
    assert_eq!((ann.status().consent, bo.status().consent), (Some(Consent::Refused(ANNS)), None));

    play(&mut ann, &mut bo, "1");
    assert_eq!((ann.status().consent, ann.moves()), (None, vec![5, 1]));
}

#[test]
fn consent_that_crosses_a_move_comes_to_nothing() {
    let (mut ann, mut bo) = pair(Rules::Classic);
    play(&mut ann, &mut bo, "5 1");
    ann.vote(ANNS, true);
    relay([&mut ann, &mut bo]);
    bo.vote(ANNS, true);
    ann.play(9).unwrap();
    relay([&mut ann, &mut bo]);
    assert_eq!((ann.moves(), bo.moves()), (vec![5, 1, 9], vec![5, 1, 9]));
}

#[test]
fn the_tiebreak_takes_both_and_lasts_one_tournament() {
    let (mut ann, mut bo) = pair(Rules::Classic);
    play(&mut ann, &mut bo, DRAW);
    assert!(!bo.vote(Motion::Tiebreak, true));
    play(&mut ann, &mut bo, DRAW);
    assert!(bo.vote(Motion::Tiebreak, true));
    relay([&mut ann, &mut bo]);
    assert_eq!(bo.tournament().round().rules(), Rules::Classic);

    ann.vote(Motion::Tiebreak, true);
    relay([&mut ann, &mut bo]);
    assert_eq!(bo.tournament().round().rules(), Rules::Vanishing);
    concede(&mut bo, &mut ann, 3);
    assert!(bo.go_on());
    relay([&mut ann, &mut bo]);
    assert_eq!(ann.tournament().round().rules(), Rules::Classic);
}

#[test]
fn a_resignation_outweighs_the_move_that_crosses_it_and_both_may_press_next_round() {
    let (mut ann, mut bo) = pair(Rules::Classic);
    play(&mut ann, &mut bo, "1 2 3 5 4 6 8 7");
    ann.play(9).unwrap();
    bo.resign();
    relay([&mut ann, &mut bo]);
    assert_eq!([ann.phase(), bo.phase()], [Phase::RoundOver(Outcome::Win(Seat::Bee)); 2]);

    assert!(ann.go_on() && bo.go_on());
    relay([&mut ann, &mut bo]);
    assert_eq!([&ann, &bo].map(|screen| screen.tournament().rounds().count()), [2, 2]);
}

#[test]
fn when_both_resign_at_match_point_the_result_stands() {
    let (mut ann, mut bo) = pair(Rules::Classic);
    concede(&mut bo, &mut ann, 2);
    ann.go_on();
    relay([&mut ann, &mut bo]);
    ann.resign();
    bo.resign();
    assert!(ann.go_on());
    relay([&mut ann, &mut bo]);
    for screen in [ann, bo] {
        assert_eq!(
            (screen.phase(), Vec::from_iter(screen.record)),
            (Phase::Champion(Seat::Bee), vec![(0, [3, 0])])
        );
    }
}
