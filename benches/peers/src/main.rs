//! `peers [milliseconds] [games]` plays the expert against two other engines in
//! Ultimate, on one thread. `ladder [games]` plays each level against the one below.

mod players;

use std::env;

use bee_and_sunflower::{
    Level, Outcome, Round, Rules, Seat, Square,
    engine::{Answer, Engine, Question, Task},
};
use players::{BoardGame, OpenSpiel, Player, clock};
use rand::{SeedableRng, rngs::SmallRng, seq::IteratorRandom};

const OPENING_PLIES: usize = 4;

fn main() {
    let number = |index: usize, default: u32| {
        env::args().nth(index).map_or(default, |word| word.parse().expect("a number"))
    };
    match env::args().nth(1).as_deref() {
        Some("ladder") => ladder(number(2, 200)),
        _ => {
            let (milliseconds, games) = (number(2, 20), number(3, 200));
            compare("board-game", &mut BoardGame::new(), milliseconds, games);
            compare("OpenSpiel", &mut OpenSpiel::start(), milliseconds, games);
        }
    }
}

fn opening(seed: u32) -> Round {
    let (mut round, mut rng) = (Round::new(Rules::Ultimate, Seat::Bee), SmallRng::seed_from_u64(seed.into()));
    for _ in 0..OPENING_PLIES {
        round.play(round.legal().choose(&mut rng).expect("a move")).expect("a legal move");
    }
    round
}

/// Plays each start twice, with sides swapped. `choose` is told whether it is the first player's turn.
fn contest(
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

fn compare(name: &str, peer: &mut dyn Player, milliseconds: u32, games: u32) {
    let mut expert = Engine::new(clock, 1);
    peer.choose(&opening(0), 100);
    let sides: [&mut dyn Player; 2] = [peer, &mut expert];

    // The two take turns, so that a slow spell of the machine falls on both.
    let (mut simulations, mut time) = ([0.0; 2], [0.0; 2]);
    for (seed, side) in (0..20).flat_map(|seed| [(seed, 0), (seed, 1)]) {
        let start = clock();
        simulations[side] += sides[side].choose(&opening(seed), 250).1 as f64;
        time[side] += clock() - start;
    }
    let [theirs, ours] = [0, 1].map(|side| simulations[side] / time[side] * 1000.0);
    println!("{name}: {theirs:.0} simulations/s; the expert {ours:.0}, {:.1} times as many", ours / theirs);

    let mut spent = [0.0; 2];
    let result = contest(games, opening, |is_expert, round| {
        let (side, start) = (usize::from(is_expert), clock());
        let (square, _) = sides[side].choose(round, milliseconds);
        spent[side] += clock() - start;
        square
    });
    println!("  at {milliseconds} ms a move: {result}, in {:.2} of the peer's time", spent[1] / spent[0]);
}

fn ladder(games: u32) {
    // The clock runs 40 times too fast, which cuts the expert's search to 20 ms.
    let (mut engine, mut seed) = (Engine::new(|| clock() * 40.0, 1), 0);
    for rules in Rules::ALL {
        for levels in Level::ALL.windows(2) {
            let result = contest(
                games,
                |_| Round::new(rules, Seat::Bee),
                |is_stronger, round| {
                    seed += 1;
                    match engine.answer(&Question::new(
                        Task::Move(levels[usize::from(is_stronger)]),
                        round,
                        seed,
                    )) {
                        Some(Answer::Move { square, .. }) => square,
                        other => panic!("no move: {other:?}"),
                    }
                },
            );
            println!("{rules:?}, {:?} against {:?}: {result}", levels[1], levels[0]);
        }
    }
}
