//! Remakes the network's weights from nothing: `cargo run --release`, in this folder.
//!
//! Each generation is saved under `target/generations`, and a run goes on from the
//! last one there. Stopping and resuming changes nothing in the result.

mod fit;
mod model;
mod selfplay;

use std::{error::Error, fs, path::Path};

use bee_and_sunflower::engine::lab::{Network, Rng};
use indicatif::{ProgressBar, ProgressStyle};

use crate::{model::Model, selfplay::SelfPlay};

const SEED: u64 = 1;
const GENERATIONS: u64 = 240;
/// Over the last generations, the learning rate falls by one part in this many for each.
const COOLING: u64 = 100;
/// How many such parts are left for the last.
const LAST_RATE: u64 = 3;
const GAMES: u32 = 1500;
const RATE: f32 = 0.0012;

/// Deep searches are wasted on a network that knows little.
fn simulations(generation: u64) -> u64 {
    24 + generation / 2
}

fn rate(generation: u64) -> f32 {
    RATE * ((GENERATIONS + LAST_RATE - generation) as f32 / COOLING as f32).min(1.0)
}

fn main() -> Result<(), Box<dyn Error>> {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folder = here.join("target/generations");
    fs::create_dir_all(&folder)?;
    let file = |generation: u64, kind: &str| folder.join(format!("{generation}.{kind}"));
    let saved =
        |generation| Some((generation, Model::from_bytes(&fs::read(file(generation, "model")).ok()?)?));
    let (done, mut model) =
        (1..=GENERATIONS).rev().find_map(saved).unwrap_or_else(|| (0, Model::random(&mut Rng::new(SEED))));

    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left")?;
    let bar = ProgressBar::new(GENERATIONS).with_style(style).with_position(done);
    bar.reset_eta();
    for generation in done + 1..=GENERATIONS {
        let (network, mut rng) = (Network::new(&model.weights()), Rng::new(SEED << 32 | generation));
        let (mut games, mut examples) = (SelfPlay::new(&network, simulations(generation)), Vec::new());
        (0..GAMES).for_each(|_| games.play(&mut rng, &mut examples));
        let error = fit::fit(&mut model, &examples, rate(generation), &mut rng);
        fs::write(file(generation, "weights"), model.weights().as_slice())?;
        fs::write(file(generation, "model"), model.to_bytes())?;
        bar.suspend(|| println!("generation {generation}: {} positions, error {error:.4}", examples.len()));
        bar.inc(1);
    }
    bar.finish();
    Ok(fs::write(here.join("../src/engine/network/weights.bin"), model.weights().as_slice())?)
}
