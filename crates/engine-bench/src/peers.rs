//! Other people's engines: the `board-game` crate and OpenSpiel. Both search with random playouts.

use std::process::Command;

use board_game::{
    ai::mcts::mcts_build_tree,
    board::Board,
    games::sttt::{Coord, STTTBoard},
};
use rand::{SeedableRng, rngs::SmallRng};
use rules::{Round, Square};

use crate::{
    clock::clock,
    duel::{Duel, Times},
    players::{Contestant, Program},
};

pub fn run(times: Times, games: u32) {
    Duel::new("board-game", BoardGame::new(), times).play(games);
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/openspiel.py");
    Duel::new("OpenSpiel", Program::start(Command::new("python3").arg(script)), times).play(games);
}

/// It takes a count and not a time, so each count comes from the speed of its last search.
struct BoardGame {
    rng: SmallRng,
    per_millisecond: f64,
}

impl BoardGame {
    fn new() -> Self {
        Self { rng: SmallRng::seed_from_u64(1), per_millisecond: 350.0 }
    }
}

impl Contestant for BoardGame {
    fn choose(&mut self, round: &Round, milliseconds: u32) -> (Square, u64) {
        let mut board = STTTBoard::default();
        for number in round.moves().iter().map(|&square| u8::from(square)) {
            board.play(Coord::from_oo(number / 10 - 1, number % 10 - 1)).expect("the rules agree");
        }
        let start = clock();
        let count = (self.per_millisecond * f64::from(milliseconds)) as u64;
        let tree = mcts_build_tree(&board, count.max(100), 2f32.sqrt(), &mut self.rng);
        // A search that proves its result stops early, and says little about speed.
        if tree[0].solution().is_none() {
            self.per_millisecond = tree[0].visits as f64 / (clock() - start);
        }
        let best = tree.best_move();
        (Square::try_from(best.om() * 10 + best.os() + 11).expect("a square"), tree[0].visits as u64)
    }
}
