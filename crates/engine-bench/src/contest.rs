//! Many games between two sides, each start played from both.

use bee_and_sunflower::{
    engine::Engine,
    rules::{Outcome, Rules, Seat, Square},
    tournament::Round,
};
use rand::{SeedableRng, rngs::SmallRng, seq::IteratorRandom};

use crate::players::{Player, clock};

const OPENING_PLIES: usize = 4;

/// A round of Ultimate after a few random moves.
pub fn opening(seed: u32) -> Round {
    let (mut round, mut rng) = (Round::new(Rules::Ultimate, Seat::Bee), SmallRng::seed_from_u64(seed.into()));
    for _ in 0..OPENING_PLIES {
        round.play(round.legal().choose(&mut rng).expect("a move")).expect("a legal move");
    }
    round
}

/// The first side's result. `choose` is told whether it is that side's turn.
pub fn contest(
    games: u32,
    start: impl Fn(u32) -> Round,
    mut choose: impl FnMut(bool, &Round) -> Square,
) -> String {
    let [mut wins, mut draws] = [0; 2];
    for game in 0..games {
        let (mut round, seat) = (start(game / 2), Seat::ALL[game as usize % 2]);
        while round.outcome().is_none() {
            round.play(choose(round.position().turn() == seat, &round)).expect("a legal move");
        }
        wins += u32::from(round.outcome() == Some(Outcome::Win(seat)));
        draws += u32::from(round.outcome() == Some(Outcome::Draw));
    }
    let points = f64::from(wins * 2 + draws) * 50.0 / f64::from(games);
    format!("{wins} won, {draws} drawn, {} lost: {points:.1}% of the points", games - wins - draws)
}

/// Plays the expert against another engine.
pub fn compare(name: &str, peer: &mut dyn Player, milliseconds: u32, games: u32) {
    let mut sides: [&mut dyn Player; 2] = [peer, &mut Engine::new(clock, 1)];
    // Neither is charged for starting up.
    for side in &mut sides {
        side.choose(&opening(games), 100);
    }
    let (mut simulations, mut spent) = ([0.0; 2], [0.0; 2]);
    let result = contest(games, opening, |is_expert, round| {
        let (side, start) = (usize::from(is_expert), clock());
        let (square, count) = sides[side].choose(round, milliseconds);
        spent[side] += clock() - start;
        simulations[side] += count as f64;
        square
    });
    let [theirs, ours] = [0, 1].map(|side| simulations[side] / spent[side] * 1000.0);
    println!("against {name}, at {milliseconds} ms a move: {result}");
    println!("  in {:.2} of its time, at {ours:.0} simulations/s to its {theirs:.0}", spent[1] / spent[0]);
}
