//! How far a review of Ultimate can be trusted, and what it makes of guessed and of hinted moves.

use engine::{
    Engine, THINKING_TIME,
    coach::{self, Review},
};
use rules::{Level, Round, Rules, Seat, Square};

use crate::{clock::clock, players::Computer};

/// About thirty times what a review spends on a position, on average.
const LONG_SEARCH: u64 = 500_000;

/// Compares each chance and each cost with those of a long search of every position.
pub fn agreement(rounds: u32) {
    let mut computer = Computer::new(Engine::new(clock, 1));
    let [mut milliseconds, mut chance_error, mut cost_error] = [0.0; 3];
    let mut moves = 0;
    for round in sample(&mut computer, rounds) {
        let start = clock();
        let review = review(&mut computer.engine, &round);
        milliseconds += clock() - start;
        let truth = long_chances(&mut computer.engine, &round);
        for ply in 0..round.moves().len() {
            let shown = [ply, ply + 1].map(|ply| review.evaluation(ply).expect("a chance").chance());
            chance_error += f64::from(shown[0].abs_diff(truth[ply])) / 10.0;
            cost_error += f64::from(cost(&shown).abs_diff(cost(&truth[ply..]))) / 10.0;
            moves += 1;
        }
    }
    println!("{rounds} rounds, {moves} moves: {:.0} ms a review", milliseconds / f64::from(rounds));
    let [chance_error, cost_error] = [chance_error, cost_error].map(|sum| sum / f64::from(moves));
    println!(
        "Mean difference from the long search: {chance_error:.1} points of chance, {cost_error:.1} of cost"
    );
}

/// Rounds of Medium, Clever and Hard in turn, against Clever.
pub fn sample(computer: &mut Computer, rounds: u32) -> Vec<Round> {
    let play = |&level: &Level| {
        played_out(Rules::Ultimate, |round| {
            let level = if round.position().turn() == Seat::Bee { level } else { Level::Clever };
            computer.choose(level.strength(), round)
        })
    };
    [Level::Medium, Level::Clever, Level::Hard].iter().cycle().take(rounds as usize).map(play).collect()
}

/// The mover's chance in each position.
pub fn long_chances(engine: &mut Engine, round: &Round) -> Vec<u16> {
    let chance = |ply| coach::study(engine, &round.rewound(ply), LONG_SEARCH).evaluation().chance();
    (0..=round.moves().len()).map(chance).collect()
}

/// What the move between the first two positions gave up.
pub fn cost(chances: &[u16]) -> u16 {
    (chances[0] + chances[1]).saturating_sub(1000)
}

/// The mean accuracy of Easy, which plays nearly at random, and of Hard.
pub fn accuracy(rounds: u32) {
    let mut computer = Computer::new(Engine::new(clock, 1));
    for rules in Rules::ALL {
        let rounds = if rules == Rules::Ultimate { rounds } else { 20 * rounds };
        for level in [Level::Easy, Level::Hard] {
            let mut scores = Vec::new();
            for _ in 0..rounds {
                let round = played_out(rules, |round| computer.choose(level.strength(), round));
                let review = review(&mut computer.engine, &round);
                scores.extend(Seat::ALL.into_iter().filter_map(|seat| review.accuracy(seat)).map(f64::from));
            }
            let count = scores.len() as f64;
            let mean = scores.iter().sum::<f64>() / count;
            let margin = 1.96 * scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>().sqrt() / count;
            println!("{rules:?}, {level:?} against itself: an accuracy of {mean:.0} ± {margin:.0}");
        }
    }
}

/// Plays every hinted move against Hard, and counts those that a review marks.
pub fn hinted(rounds: u32) {
    let mut computer = Computer::new(Engine::new(clock, 1));
    let mut grades = Vec::new();
    for &seat in Seat::ALL.iter().cycle().take(rounds as usize) {
        let round = played_out(Rules::Ultimate, |round| {
            if round.position().turn() == seat {
                coach::hint(&mut computer.engine, round, THINKING_TIME).expect("a hint").square
            } else {
                computer.choose(Level::Hard.strength(), round)
            }
        });
        grades.extend(
            review(&mut computer.engine, &round).grades().into_iter().filter(|each| each.seat == seat),
        );
    }
    let marked = grades.iter().filter(|each| each.grade.is_costly()).count();
    let excused = grades.iter().filter(|each| coach::Grade::of(each.cost).is_costly()).count() - marked;
    println!(
        "{marked} of {} hinted moves are marked; {excused} more cost five points in hindsight",
        grades.len()
    );
}

fn played_out(rules: Rules, mut choose: impl FnMut(&Round) -> Square) -> Round {
    let mut round = Round::new(rules, Seat::Bee);
    while round.outcome().is_none() {
        round.play(choose(&round)).expect("a legal move");
    }
    round
}

fn review(engine: &mut Engine, round: &Round) -> Review {
    Review::new(round).finish(engine).expect("a review")
}
