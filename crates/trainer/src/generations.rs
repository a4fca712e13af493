//! The first stage: from random weights, each generation learns from the games of the one before.
//! It sees only the boards, and learns only the value and the chance of a draw.

use std::{fs, io, path::Path};

use engine::{
    Network,
    lab::{BOARD_INPUTS, Rng},
};

use crate::{SEED, fit::fit, model::Model, progress_bar, selfplay::SelfPlay};

const GENERATIONS: u64 = 240;
/// Over the last generations, the learning rate falls by one part in this many for each.
const COOLING: u64 = 100;
/// How many such parts are left for the last.
const LAST_RATE: u64 = 3;
const GAMES: u32 = 1500;
const RATE: f32 = 0.0012;
const OUTPUTS: usize = 2;

/// Deep searches are wasted on a network that knows little.
fn simulations(generation: u64) -> u64 {
    24 + generation / 2
}

fn rate(generation: u64) -> f32 {
    RATE * ((GENERATIONS + LAST_RATE - generation) as f32 / COOLING as f32).min(1.0)
}

/// Saves each generation in a folder, and goes on from the last one there. Stopping and resuming
/// changes nothing in the result.
pub fn train(folder: &Path) -> io::Result<Model> {
    fs::create_dir_all(folder)?;
    let file = |generation: u64| folder.join(format!("{generation}.model"));
    let saved = |generation| Some((generation, Model::from_bytes(&fs::read(file(generation)).ok()?)?));
    let (done, mut model) =
        (1..=GENERATIONS).rev().find_map(saved).unwrap_or_else(|| (0, Model::random(&mut Rng::new(SEED))));

    let bar = progress_bar(done, GENERATIONS);
    for generation in done + 1..=GENERATIONS {
        let network = Network::new(&model.weights());
        let mut rng = Rng::new(SEED << 32 | generation);
        let mut games = SelfPlay::new(&network, simulations(generation));
        let mut examples = Vec::new();
        for _ in 0..GAMES {
            games.play(&mut rng, &mut examples);
        }
        for example in &mut examples {
            example.inputs.retain(|&input| usize::from(input) < BOARD_INPUTS);
        }
        let error = fit(&mut model, &examples, OUTPUTS, |_, _| rate(generation), &mut rng);
        fs::write(file(generation), model.to_bytes())?;
        bar.suspend(|| println!("generation {generation}: {} positions, error {error:.4}", examples.len()));
        bar.inc(1);
    }
    bar.finish();
    Ok(model)
}
