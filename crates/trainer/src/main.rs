//! Remakes the network's weights from a seed: `cargo run --release --package trainer`.

mod fit;
mod generations;
mod model;
mod refine;
mod selfplay;

use std::{error::Error, fs, path::Path};

use indicatif::{ProgressBar, ProgressStyle};

const SEED: u64 = 1;

fn main() -> Result<(), Box<dyn Error>> {
    let project = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let model = generations::train(&project.join("target/generations"))?;
    let model = refine::train(&model.weights());
    Ok(fs::write(project.join("crates/engine/src/network/weights.bin"), model.weights().as_slice())?)
}

fn progress_bar(done: u64, steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left").expect("a valid template");
    let bar = ProgressBar::new(steps).with_style(style).with_position(done);
    bar.reset_eta();
    bar
}
