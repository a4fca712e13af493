use std::collections::HashSet;

use engine::{
    Evaluation, THINKING_TIME, coach,
    coach::{Conclusion, Consequence, Finding, Grade, Harm, Review, Why},
};
use rules::{Level, Outcome, Round, Rules, Seat};
use strum::VariantArray;

use crate::{
    computer::{engine, reply},
    definitions::{PlainProver, is_consequence, is_true},
    support::{DRAW, any_of, random, round},
};

/// At move 52 the second player had four ways to force a win, and took none.
const FOUR_WINS_MISSED: &str = "84 44 48 88 82 26 66 61 16 64 41 13 35 56 68 83 36 62 29 94 43 34 47 77 72 22 \
    28 86 67 73 31 14 46 65 54 49 99 93 39 92 23 59 97 79 91 15 57 71 19 95 53 69 98 81 17 76 55 25 89 24 45 12 \
    87 85 18";
const LOST_BY_DEGREES: &str =
    "55 51 11 14 44 46 66 61 12 28 88 82 26 69 99 92 24 41 13 33 38 89 96 62 25 53 39 95 58 85 52 91 93";
/// At move 39 the sentence once said 13%, under a header that said 48%.
const TWO_FIGURES: &str = "29 92 23 38 83 36 63 34 43 35 58 82 22 21 13 62 27 77 79 94 49 97 76 69 98 86 64 44 45 52 \
    26 66 68 84 46 65 57 73 95 59 91 16 61 11 12 55 56 67 78 88 85 54 75 51 19 99 96 93 15 89 14 81 17 72 71";

fn review(round: &Round) -> Review {
    Review::new(round).finish(&mut engine()).unwrap()
}

/// The numbers of the marked moves.
fn marked(review: &Review) -> Vec<usize> {
    review.grades().iter().filter(|each| each.grade.is_costly()).map(|each| each.ply + 1).collect()
}

fn remedies(review: &Review, ply: usize) -> Vec<u8> {
    let moves = review.round().rewound(ply).legal();
    moves.filter(|&square| review.is_remedy(ply, square) == Some(true)).map(u8::from).collect()
}

#[test]
fn the_move_that_lost_is_marked_and_not_the_last_one() {
    let lost = review(&round(Rules::Classic, "1 2 5 9 7 4 3"));
    assert_eq!(
        (lost.conclusion(), marked(&lost), remedies(&lost, 1)),
        (Some(Conclusion::KeyMove(1)), vec![2], vec![5])
    );
    assert_eq!(lost.grades()[1].grade, Grade::Blunder);
    assert_eq!(Seat::ALL.map(|seat| lost.accuracy(seat)), [Some(100), Some(0)]);
    assert_eq!(review(&round(Rules::Classic, "1 5 9 2 8 7 3 6 4")).conclusion(), Some(Conclusion::NoMistake));
    assert!(
        matches!(review(&round(Rules::Classic, DRAW)).conclusion(), Some(Conclusion::KeyMove(_))),
        "a win was let go"
    );
}

#[test]
fn in_a_lost_position_the_move_that_made_it_quick_is_blamed() {
    let lost = review(&round(Rules::Vanishing, "2 8 1 9 3"));
    assert_eq!(
        (lost.conclusion(), marked(&lost), remedies(&lost, 3)),
        (Some(Conclusion::KeyMove(3)), vec![4], vec![3])
    );
}

#[test]
fn every_forced_win_is_a_remedy() {
    let review = review(&round(Rules::Ultimate, FOUR_WINS_MISSED));
    assert_eq!(
        (review.conclusion(), remedies(&review, 51)),
        (Some(Conclusion::KeyMove(51)), vec![75, 76, 96, 98])
    );
}

#[test]
fn a_round_that_was_lost_by_degrees_marks_the_losers_costliest_moves() {
    let review = review(&round(Rules::Ultimate, LOST_BY_DEGREES));
    let mut losers = review.grades();
    losers.retain(|each| each.seat == Seat::Sunflower && !each.is_hasty);
    losers.sort_by_key(|each| each.cost);
    assert!(losers.iter().rev().take(3).all(|each| each.grade.is_costly()), "{losers:?}");
    assert_eq!(review.conclusion(), losers.last().map(|each| Conclusion::KeyMove(each.ply)));
}

#[test]
fn a_resignation_is_blamed_on_a_move_only_if_the_round_was_lost() {
    let resigned = |moves, seat| {
        let mut round = round(Rules::Classic, moves);
        round.resign(seat).unwrap();
        review(&round).conclusion().unwrap()
    };
    for (moves, seat) in [("1 2 3 5", Seat::Bee), ("1 2 3 5", Seat::Sunflower), ("", Seat::Bee)] {
        assert_eq!(resigned(moves, seat), Conclusion::ForfeitedEarly(seat));
    }
    assert_eq!(resigned("1 2 5", Seat::Sunflower), Conclusion::KeyMove(1));
}

#[test]
fn the_verdict_comes_early_and_no_step_depends_on_the_engines_memory() {
    let round = round(Rules::Ultimate, TWO_FIGURES);
    let (mut stepped, mut progress, mut first_verdict) = (Review::new(&round), vec![0], None);
    while let Some((ply, request)) = stepped.next_request() {
        // A new engine for each step, as after the worker has been ended.
        let Some(Finding::Study(study)) = coach::analyse(&mut engine(), &request) else { panic!("no study") };
        stepped.accept(ply, study);
        progress.push(stepped.progress());
        first_verdict = first_verdict.or(stepped.conclusion().map(|_| stepped.progress()));
    }
    assert!(progress.is_sorted() && progress.iter().filter(|&&percent| percent == 100).count() == 1);
    assert!(first_verdict.unwrap() < 60);
    assert_eq!(stepped.grades(), review(&round).grades());
}

#[test]
fn a_position_has_one_chance_and_one_expected_reply() {
    let review = review(&round(Rules::Ultimate, TWO_FIGURES));
    for (ply, &square) in review.round().moves().iter().enumerate() {
        let (before, after) = (review.study(ply).unwrap(), review.study(ply + 1).unwrap());
        let played = before.of(square).unwrap();
        assert_eq!(played.evaluation, after.evaluation().backed_up(), "move {}", ply + 1);
        assert_eq!(played.reply, after.best().map(|best| best.square));
        assert_eq!(before.evaluation().chance(), before.moves()[0].evaluation.chance());
    }
}

#[test]
fn the_same_moves_get_the_same_review_whoever_opened() {
    let by_bee = round(Rules::Ultimate, LOST_BY_DEGREES);
    let mut by_sunflower = Round::new(Rules::Ultimate, Seat::Sunflower);
    by_bee.moves().iter().for_each(|&square| by_sunflower.play(square).unwrap());
    let (one, other) = (review(&by_bee), review(&by_sunflower));
    assert!((0..=by_bee.moves().len()).all(|ply| one.study(ply) == other.study(ply)));
    assert_eq!((marked(&one), one.accuracy(Seat::Bee)), (marked(&other), other.accuracy(Seat::Sunflower)));
}

#[test]
fn no_hinted_move_is_marked_even_in_a_round_that_the_hints_lose() {
    let mut engine = engine();
    let mut round = round(Rules::Ultimate, LOST_BY_DEGREES).rewound(20);
    while let Some(hint) = coach::hint(&mut engine, &round, THINKING_TIME) {
        round.play(hint.square).unwrap();
    }
    assert_ne!(round.outcome(), Some(Outcome::Draw));
    assert!(marked(&review(&round)).iter().all(|&number| number <= 20));
}

#[test]
fn a_decided_position_earns_no_star_and_a_slower_win_is_marked() {
    let grades =
        |moves| Vec::from_iter(review(&round(Rules::Classic, moves)).grades().iter().map(|each| each.grade));
    assert_eq!(grades("1 4 5 2 3 6 8 7 9")[4], Grade::Inaccuracy, "9 wins at once");
    let lost_at_two = grades("1 2 5 9 7 4 3");
    assert_eq!([lost_at_two[3], lost_at_two[5]], [Grade::Neutral; 2]);
    assert_eq!(lost_at_two[6], Grade::Excellent, "another move would have let the win go");
}

#[test]
fn guessing_scores_a_low_accuracy() {
    let mut scores = Vec::new();
    for _ in 0..150 {
        let mut round = round(Rules::Classic, "");
        while let Some(square) = any_of(round.legal()) {
            round.play(square).unwrap();
        }
        let review = review(&round);
        scores.extend(Seat::ALL.into_iter().filter_map(|seat| review.accuracy(seat)).map(usize::from));
    }
    let mean = scores.iter().sum::<usize>() / scores.len();
    assert!(mean < 40, "{mean}");
}

#[test]
fn all_that_a_review_says_is_true() {
    let (mut engine, mut prover, mut harms) = (engine(), PlainProver::default(), HashSet::new());
    for rules in [Rules::Classic; 30].into_iter().chain([Rules::Ultimate; 3]) {
        let mut round = round(rules, "");
        while let Some(any) = any_of(round.legal()) {
            let square =
                if random().is_multiple_of(2) { any } else { reply(&mut engine, Level::Medium, &round) };
            round.play(square).unwrap();
        }
        let review = review(&round);
        for ply in 0..round.moves().len() {
            let (before, study) = (round.rewound(ply), review.study(ply).unwrap());
            let best = study.best().unwrap();
            assert!(is_true(&best, before.position(), &mut prover), "{best:?} after {:?}", before.moves());
            let promises = matches!(best.why, Why::LeadsToWin | Why::Lost | Why::LostAnyway);
            assert!(!promises || !matches!(review.evaluation(ply), Some(Evaluation::Chance(_))));
            for square in before.legal().filter(|&square| study.cost(square) > Some(0)) {
                let Some(shown) = Consequence::of(&before, square, study) else { continue };
                let is_true = is_consequence(&shown, before.position(), square, &mut prover);
                assert!(is_true, "{shown:?} of {square} after {:?}", before.moves());
                harms.insert(shown.harm);
            }
        }
    }
    assert_eq!(harms, HashSet::from_iter(Harm::VARIANTS.iter().copied()));
}
