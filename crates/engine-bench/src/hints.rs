//! The reasons that hints give in Ultimate, when both sides follow them.

use std::{cmp::Reverse, collections::HashMap};

use engine::{
    Engine,
    coach::{self, Why},
};

use crate::{clock::clock, contest::opening};

pub fn run(games: u32) {
    let mut engine = Engine::new(clock, 1);
    let mut counts = HashMap::<Why, u32>::new();
    for mut round in (0..games).map(opening) {
        while let Some(hint) = coach::hint(&mut engine, &round, 20.0) {
            *counts.entry(hint.why).or_default() += 1;
            round.play(hint.square).expect("a legal move");
        }
    }
    let total = counts.values().sum::<u32>();
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    println!("{total} hints");
    for (why, count) in counts {
        println!("{:5.1}% {}", f64::from(count) * 100.0 / f64::from(total), why.word());
    }
}
