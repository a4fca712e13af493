//! Games of the network against itself, turned into examples to learn from.

use engine::{
    Network,
    lab::{Estimate, Rng, Search, SearchStyle, active_inputs},
};
use rules::{Round, Rules, Seat, Square};

/// The most random moves that a game starts with.
const OPENING: u32 = 8;
/// The random bonus of each later move, which keeps the games varied.
const NOISE: f32 = 0.15;
/// How much of a target comes from the rest of the game, and not from its own search.
const VALUE_CARRY: f32 = 0.65;
const DRAW_CARRY: f32 = 0.8;

/// A position's inputs, and what the network should have said of it.
pub struct Example {
    pub inputs: Vec<u16>,
    pub target: Estimate,
}

pub struct SelfPlay<'a> {
    main: Search<'a>,
    side: Search<'a>,
    simulations: u64,
}

impl<'a> SelfPlay<'a> {
    pub fn new(network: &'a Network, simulations: u64) -> Self {
        let search = || Search::new(network, SearchStyle::PLAIN);
        Self { main: search(), side: search(), simulations }
    }

    pub fn play(&mut self, rng: &mut Rng, examples: &mut Vec<Example>) {
        let mut round = Round::new(Rules::Ultimate, Seat::Bee);
        for _ in 0..rng.below(OPENING + 1) {
            round = after_any_move(&round, rng);
        }
        let mut line = Vec::new();
        while let Some(example) = study(&mut self.main, &round, self.simulations) {
            line.push(example);
            // The search judges every move, so the network must also know what bad ones lead to.
            examples.extend(study(&mut self.side, &after_any_move(&round, rng), self.simulations / 3));
            round.play(self.main.choose(NOISE, rng).expect("a move")).expect("a legal move");
        }
        for ply in (1..line.len()).rev() {
            let later = line[ply].target;
            let target = &mut line[ply - 1].target;
            target.value += VALUE_CARRY * (-later.value - target.value);
            target.draw += DRAW_CARRY * (later.draw - target.draw);
        }
        examples.append(&mut line);
    }
}

/// `None` if the round is over.
fn study(search: &mut Search, round: &Round, simulations: u64) -> Option<Example> {
    search.think(round, |done| done >= simulations)?;
    Some(Example { inputs: active_inputs(round.position())?, target: search.estimate()? })
}

fn after_any_move(round: &Round, rng: &mut Rng) -> Round {
    let moves: Vec<Square> = round.legal().collect();
    round.after(rng.pick(&moves).expect("a move")).expect("a legal move")
}
