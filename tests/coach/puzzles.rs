use std::collections::HashSet;

use engine::{
    Engine, coach,
    coach::{AnalysisRequest, Escape, Finding, Origin, Puzzle, Retort},
};
use rules::{Level, Outcome, Round, Rules, Seat, Square};

use crate::{
    computer::{engine, reply},
    definitions::PlainProver,
    support::round,
};

fn after(round: &Round, square: Square) -> Round {
    let mut round = round.clone();
    round.play(square).unwrap();
    round
}

fn solution(engine: &mut Engine, round: &Round) -> Square {
    match coach::analyse(engine, &AnalysisRequest::solution(round)) {
        Some(Finding::Solution(hint)) => hint.square,
        other => panic!("{other:?}"),
    }
}

/// Follows the hints, and checks that they win in just the puzzle's number of moves.
fn solve(engine: &mut Engine, puzzle: &Puzzle) {
    let (mut round, mut prover, plies) =
        (puzzle.round().unwrap(), PlainProver::default(), 2 * puzzle.moves() - 1);
    let position = round.position();
    assert_eq!(position.turn(), Seat::Bee);
    assert!(
        prover.wins(position, Seat::Bee, plies) && !prover.wins(position, Seat::Bee, plies - 1),
        "{puzzle:?}"
    );
    for left in (0..puzzle.moves()).rev() {
        round.play(solution(engine, &round)).unwrap();
        match retort(engine, &round) {
            Retort::Defence { reply, moves } if moves == left => round.play(reply).unwrap(),
            other => assert_eq!((other, left), (Retort::Solved, 0), "{puzzle:?}"),
        }
    }
}

/// Monday 4 January 2027.
const MONDAY: u32 = 20_822;

fn puzzle(engine: &mut Engine, day: u32) -> Puzzle {
    match coach::analyse(engine, &AnalysisRequest::daily_puzzle(day)) {
        Some(Finding::Puzzle(Some(puzzle))) => puzzle,
        other => panic!("{other:?}"),
    }
}

fn retort(engine: &mut Engine, round: &Round) -> Retort {
    match coach::analyse(engine, &AnalysisRequest::attempt(round)) {
        Some(Finding::Retort(retort)) => retort,
        other => panic!("{other:?}"),
    }
}

#[test]
fn every_puzzle_of_four_weeks_is_won_in_just_its_number_of_moves() {
    let (mut engine, mut positions) = (engine(), HashSet::new());
    let week = [2, 2, 3, 3, 3, 4, 4];
    for (weekday, day) in (0..7).flat_map(|weekday| (weekday..28).step_by(7).map(move |day| (weekday, day))) {
        let puzzle = puzzle(&mut engine, MONDAY + day);
        assert_eq!(puzzle.moves(), week[weekday as usize]);
        positions.insert(puzzle.round().unwrap().position());
        solve(&mut engine, &puzzle);
    }
    assert!(positions.len() > 24, "{} different puzzles", positions.len());
}

#[test]
fn a_puzzle_accepts_just_the_moves_that_keep_the_win_and_refutes_the_rest() {
    let (mut engine, mut slower) = (engine(), 0);
    for day in MONDAY..MONDAY + 7 {
        let (puzzle, mut prover) = (puzzle(&mut engine, day), PlainProver::default());
        let round = puzzle.round().unwrap();
        for tried in round.legal().map(|square| after(&round, square)) {
            let mut winner = |round: &Round| prover.winner(round.position());
            match retort(&mut engine, &tried) {
                Retort::Defence { moves, .. } => {
                    assert_eq!(winner(&tried), Some(Seat::Bee));
                    slower += u32::from(moves >= puzzle.moves());
                }
                Retort::Refutation { reply: Some(reply), escape } => {
                    assert_eq!(
                        [winner(&tried), winner(&after(&tried, reply))],
                        [(escape == Escape::Win).then_some(Seat::Sunflower); 2]
                    );
                }
                _ => assert_eq!(tried.outcome(), Some(Outcome::Draw)),
            }
        }
    }
    assert!(slower > 0);
}

#[test]
fn a_date_always_gives_the_same_puzzle() {
    let week = (MONDAY..MONDAY + 7).map(|day| puzzle(&mut engine(), day).round().unwrap());
    let ends: Vec<_> =
        week.map(|round| (round.rules().word(), round.moves().len(), u8::from(round.moves()[2]))).collect();
    let frozen = [
        ("classic", 4, 5),
        ("ultimate", 51, 67),
        ("classic", 3, 8),
        ("vanishing", 13, 6),
        ("ultimate", 47, 27),
        ("vanishing", 10, 5),
        ("ultimate", 63, 76),
    ];
    assert_eq!(ends, frozen);
}

#[test]
fn a_lost_round_gives_the_losers_own_chance_or_else_the_winners() {
    let mut engine = engine();
    let mut from =
        |round: &Round, loser| match coach::analyse(&mut engine, &AnalysisRequest::puzzle_from(round, loser))
        {
            Some(Finding::Puzzle(puzzle)) => puzzle.inspect(|puzzle| solve(&mut engine, puzzle)),
            other => panic!("{other:?}"),
        };
    let origin = |puzzle: Option<Puzzle>| puzzle.map(|puzzle| (puzzle.origin(), puzzle.moves()));
    assert_eq!(origin(from(&round(Rules::Classic, "1 4 2 5 9 6"), Seat::Bee)), Some((Origin::OwnChance, 3)));
    assert_eq!(
        origin(from(&round(Rules::Classic, "1 2 5 9 7 4 3"), Seat::Sunflower)),
        Some((Origin::OpponentsChance, 3))
    );
    assert_eq!(from(&round(Rules::Classic, "5"), Seat::Sunflower), None);

    let (mut player, mut found) = (crate::computer::engine(), Vec::new());
    for _ in 0..12 {
        let mut round = round(Rules::Ultimate, "");
        while round.outcome().is_none() {
            round.play(reply(&mut player, Level::Medium, &round)).unwrap();
        }
        if let Some(Outcome::Win(seat)) = round.outcome() {
            found.push(from(&round, seat.other()).is_some());
        }
    }
    // A round gives none if every move wins by the time that the win is near.
    assert!(2 * found.iter().filter(|&&has_one| has_one).count() > found.len().max(4), "{found:?}");
}
