//! Checks the chance that a review shows against what happens when the coach plays itself.
//!
//! `cargo run --release --example calibration [rounds]`

use engine::{Engine, Evaluation, coach, lab::Rng};
use rules::{Outcome, Round, Rules, Seat};

/// A round opens with up to so many random moves, so that uneven positions come up too.
const RANDOM_MOVES: u32 = 24;

/// The coach's calibration was fitted to the rounds of seeds 1 and 2, so it is checked on others.
const SEED: u64 = 3;

/// The sums over the positions whose chance lay in one tenth of its range.
#[derive(Clone, Copy, Default)]
struct Tenth {
    positions: u32,
    rounds: u32,
    chance: f64,
    points: f64,
}

fn main() -> Result<(), std::num::ParseIntError> {
    let rounds = std::env::args().nth(1).map_or(Ok(200), |word| word.parse::<u32>())?;
    let mut engine = Engine::new(|| 0.0, 1);
    let mut rng = Rng::new(SEED);
    let mut tenths = [Tenth::default(); 10];
    for _ in 0..rounds {
        let (estimates, outcome) = play(&mut engine, &mut rng);
        let mut is_met = [false; 10];
        for (mover, chance) in estimates {
            let index = usize::from(chance / 100).min(9);
            let tenth = &mut tenths[index];
            tenth.positions += 1;
            if !is_met[index] {
                is_met[index] = true;
                tenth.rounds += 1;
            }
            tenth.chance += f64::from(chance) / 10.0;
            tenth.points += match outcome {
                Some(Outcome::Win(seat)) => f64::from(seat == mover) * 100.0,
                _ => 50.0,
            };
        }
    }
    println!("chance  positions  rounds   said  scored");
    for (tenth, from) in tenths.iter().zip((0..).step_by(10)) {
        let [said, scored] = [tenth.chance, tenth.points].map(|sum| sum / f64::from(tenth.positions));
        println!(
            "{from:2}–{:<3} {:10} {:7} {said:6.1} {scored:7.1}",
            from + 10,
            tenth.positions,
            tenth.rounds
        );
    }
    Ok(())
}

/// Each estimate of one round, with the seat that it was for, and how the round ended.
fn play(engine: &mut Engine, rng: &mut Rng) -> (Vec<(Seat, u16)>, Option<Outcome>) {
    let mut round = Round::new(Rules::Ultimate, Seat::Bee);
    let mut estimates = Vec::new();
    for _ in 0..4 + rng.below(RANDOM_MOVES - 3) {
        if let Some(square) = rng.pick(&Vec::from_iter(round.legal())) {
            round.play(square).expect("a legal move");
        }
    }
    loop {
        let study = coach::study(engine, &round, coach::FIRST_LOOK);
        let Some(best) = study.best() else { return (estimates, round.outcome()) };
        let mover = round.position().turn();
        match study.evaluation() {
            Evaluation::Chance(chance) => estimates.push((mover, chance)),
            // The rest is proven, and need not be played.
            Evaluation::Win(_) => return (estimates, Some(Outcome::Win(mover))),
            Evaluation::Loss(_) => return (estimates, Some(Outcome::Win(mover.other()))),
            Evaluation::Draw => return (estimates, Some(Outcome::Draw)),
        }
        round.play(best.square).expect("a legal move");
    }
}
