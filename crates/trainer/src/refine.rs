//! The second stage: the network learns the mover's options and its own doubt, from one large
//! set of its own games.

use engine::{
    Network,
    lab::{BOARD_INPUTS, OUTPUTS, Rng, Weights},
};

use crate::{SEED, fit::fit, model::Model, progress_bar, selfplay::SelfPlay};

const GAMES: u64 = 30_000;
const SIMULATIONS: u64 = 80;
const RATE: f32 = 0.0008;
/// The share of the fit over which the rate rises, while Adam's averages are still poor.
const WARM_UP: f32 = 0.01;

/// The learning rate, which warms up and then falls to zero. The boards' weights are good already, and move at half the rate.
fn rate(row: usize, done: f32) -> f32 {
    let rate = RATE * (done / WARM_UP).min(1.0 - done);
    if row < BOARD_INPUTS { rate / 2.0 } else { rate }
}

pub fn train(weights: &Weights) -> Model {
    let network = Network::new(weights);
    let mut rng = Rng::new(SEED << 32);
    let mut games = SelfPlay::new(&network, SIMULATIONS);
    let mut examples = Vec::new();
    for _ in progress_bar(0, GAMES).wrap_iter(0..GAMES) {
        games.play(&mut rng, &mut examples);
    }
    println!("refining on {} positions", examples.len());
    let mut model = Model::from_weights(weights);
    println!("error {:.4}", fit(&mut model, &examples, OUTPUTS, rate, &mut rng));
    model
}
