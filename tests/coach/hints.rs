use std::collections::HashMap;

use engine::{
    coach,
    coach::{Why, threat},
};
use rules::{Outcome, Rules};

use crate::{
    computer::engine,
    definitions::{PlainProver, is_true},
    support::{any_of, random, round, square},
};

/// A hundred or so simulations.
const BRIEFLY: f64 = 1.0;

#[test]
fn a_hint_gives_the_plainest_reason() {
    for (rules, moves, why) in [
        (Rules::Classic, "1 4 2 5", Why::Wins),
        (Rules::Classic, "1 5 2", Why::Blocks),
        (Rules::Classic, "1 2 5 9", Why::TwoThreats),
        (Rules::Classic, "1 2 5 9 7", Why::Lost),
        (Rules::Classic, "1 2", Why::WinsInThree),
        (Rules::Classic, "1 5 9", Why::StopsTwoThreats),
        (Rules::Classic, "", Why::KeepsDraw),
        (Rules::Vanishing, "", Why::LeadsToWin),
        (Rules::Vanishing, "2", Why::Lost),
    ] {
        assert_eq!(coach::hint(&mut engine(), &round(rules, moves), BRIEFLY).unwrap().why, why, "{moves}");
    }
}

#[test]
fn no_reason_is_false_in_ten_thousand_positions() {
    let mut counts = HashMap::<Why, usize>::new();
    for (rules, positions) in [(Rules::Classic, 1_000), (Rules::Vanishing, 1_000), (Rules::Ultimate, 8_000)] {
        let (mut engine, mut prover, mut played) = (engine(), PlainProver::default(), round(rules, ""));
        for _ in 0..positions {
            // Vanishing is cut short, as the plain search knows nothing of draws by repetition.
            if played.outcome().is_some() || rules == Rules::Vanishing && played.moves().len() > 10 {
                played = round(rules, "");
            }
            let hint = coach::hint(&mut engine, &played, BRIEFLY).unwrap();
            assert!(is_true(&hint, played.position(), &mut prover), "{hint:?} after {:?}", played.moves());
            *counts.entry(hint.why).or_default() += 1;
            let next = if random().is_multiple_of(2) { any_of(played.legal()) } else { Some(hint.square) };
            played.play(next.unwrap()).unwrap();
        }
    }
    println!("{counts:?}");
    // This one needs a loss that is too slow to measure, which a brief search never proves.
    let expected = Why::ALL.iter().filter(|&&why| why != Why::LostAnyway);
    assert_eq!(Vec::from_iter(expected.filter(|why| !counts.contains_key(why))), [] as [&Why; 0]);
    assert!(counts[&Why::BestChance] < 800, "nine hints in ten have a plain reason");
}

#[test]
fn followed_hints_keep_their_promises_and_vary_their_lesser_reasons() {
    let lesser = [Why::SendsQuiet, Why::SpoilsLine, Why::TakesCentre, Why::StartsLine, Why::DeniesFreeMove];
    let mut engine = engine();
    for _ in 0..8 {
        let (mut round, mut reasons, mut promised) = (round(Rules::Ultimate, ""), Vec::new(), Vec::new());
        (0..2).for_each(|_| round.play(any_of(round.legal()).unwrap()).unwrap());
        while let Some(hint) = coach::hint(&mut engine, &round, 20.0) {
            let mover = round.position().turn();
            promised.extend(match hint.why {
                Why::LeadsToWin => Some(Outcome::Win(mover)),
                Why::Lost | Why::LostAnyway => Some(Outcome::Win(mover.other())),
                Why::KeepsDraw => Some(Outcome::Draw),
                _ => None,
            });
            reasons.push(hint.why);
            round.play(hint.square).unwrap();
        }
        assert!(promised.iter().all(|&end| Some(end) == round.outcome()), "{:?}", round.moves());
        let is_monotonous = |run: &[Why]| lesser.iter().any(|why| run.iter().all(|each| each == why));
        assert!(!reasons.windows(5).any(is_monotonous), "{reasons:?}");
    }
}

#[test]
fn a_board_that_can_be_won_on_another_square_is_not_said_to_be_stopped() {
    for moves in [
        "83 37 72 24 43 34 49 95 59 96 65 52 29 92 23 32 25 53 33 38 89 93 31 13 35 51 12 26 64 45 75 22 28 87 \
         76 62 27 74 44 41 16 69",
        "24 42 27 73 38 86 65 55 59 95 56 64 49 91 13 37 75 51 19 94 47 76 69 93 33 31 17 74 41 12 28 89 99 98 81",
    ] {
        let (mut engine, round) = (engine(), round(Rules::Ultimate, moves));
        for appraisal in coach::study(&mut engine, &round, coach::FIRST_LOOK).moves() {
            let is_blocking = appraisal.hint.why == Why::StopsBoard;
            assert!(!is_blocking || is_true(&appraisal.hint, round.position(), &mut PlainProver::default()));
        }
        assert!(is_true(
            &coach::hint(&mut engine, &round, 20.0).unwrap(),
            round.position(),
            &mut PlainProver::default()
        ));
    }
}

#[test]
fn a_lost_round_is_held_for_as_long_as_it_can_be() {
    let moves = "16 66 62 23 37 78 85 51 13 31 18 84 49 93 33 39 95 59 92 24 47 72 21 14 41 12 27 75 52 22 28 89 \
                 98 86 65 56 68 82 25";
    let hint = coach::hint(&mut engine(), &round(Rules::Ultimate, moves), engine::THINKING_TIME).unwrap();
    assert_eq!((hint.square, hint.why), (square(58), Why::Lost));
}

#[test]
fn the_helper_shows_a_threat_only_if_it_can_be_avoided() {
    assert_eq!(threat(&round(Rules::Classic, "1 5 2"), square(9)), Some(vec![square(3)]));
    assert_eq!(threat(&round(Rules::Classic, "1 5 2"), square(3)), None);
    assert_eq!(threat(&round(Rules::Classic, "1 5 2"), square(5)), None, "the square is taken");
    assert_eq!(threat(&round(Rules::Classic, "1 2 5 9 7"), square(6)), None, "every move loses");
}
