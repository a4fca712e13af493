//! The daily puzzle: found in random games seeded by the date, and proven by exact search.
//!
//! Neither the network nor the clock has a part in it, so it is the same on every device.

use serde::{Deserialize, Serialize};

use crate::{
    engine::{Budget, Engine, Evaluation, Rng, Transcript, endgame, tactics::blocks},
    rules::{Outcome, Rules, Seat, Square},
    tournament::Round,
};

/// From Monday to Sunday: the rules, and how many moves the win takes.
const WEEK: [(Rules, u8); 7] = [
    (Rules::Classic, 2),
    (Rules::Ultimate, 2),
    (Rules::Classic, 3),
    (Rules::Vanishing, 3),
    (Rules::Ultimate, 3),
    (Rules::Vanishing, 4),
    (Rules::Ultimate, 4),
];
/// 1 January 1970 was a Thursday.
const FIRST_WEEKDAY: usize = 3;

/// With no more squares open than this, Ultimate is quickly searched to its end.
const OPEN_SQUARES: u8 = 18;
/// Vanishing is let off this, as it has only three once all six marks are down.
const FEWEST_CHOICES: usize = 4;

/// A position in which the bee moves, and wins by force.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    round: Transcript,
    moves: u8,
}

impl Puzzle {
    /// The round up to the puzzle's position. `None` only if the puzzle was damaged on its way.
    pub fn round(&self) -> Option<Round> {
        self.round.replay()
    }

    /// How many of the bee's moves the quickest win takes.
    pub fn moves(&self) -> u8 {
        self.moves
    }
}

/// The answer to a move in a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Retort {
    /// The move won the round.
    Solved,
    /// The move keeps the forced win, whether or not by the quickest way.
    Defence {
        /// The reply that holds out longest.
        reply: Square,
        /// How many more moves the win now takes.
        moves: u8,
    },
    /// The move lets the win go.
    Refutation {
        /// The reply that shows it: none if the move itself drew the round.
        reply: Option<Square>,
        /// Whether the opponent now wins, and does not just draw.
        loses: bool,
    },
}

impl Engine {
    pub(super) fn puzzle(&mut self, day: u32) -> Puzzle {
        let (rules, moves) = WEEK[(day as usize % 7 + FIRST_WEEKDAY) % 7];
        let mut rng = Rng::new(day.into());
        let mut round = Round::new(rules, Seat::Bee);
        // Earlier positions would come up again and again, and no mark would yet be vanishing.
        let earliest = if rules == Rules::Vanishing { 6 } else { 3 };
        while round.moves().len() < earliest || !self.is_puzzle(&round, moves) {
            if !wander(&mut round, &mut rng) {
                round = Round::new(rules, Seat::Bee);
            }
        }
        Puzzle { round: Transcript::of(&round).with_mover(Seat::Bee), moves }
    }

    /// Whether the quickest win takes just so many moves, and a guess would probably miss it.
    fn is_puzzle(&mut self, round: &Round, moves: u8) -> bool {
        let (plies, choices) = (2 * moves - 1, round.legal().count());
        let is_promising = round.position().as_ultimate().is_none_or(|position| {
            endgame::open_squares(&position) <= OPEN_SQUARES
                && endgame::wins(&position, position.mover(), plies)
        });
        if choices < FEWEST_CHOICES && round.rules() != Rules::Vanishing || !is_promising {
            return false;
        }
        let wins = self.exact_moves(round).into_iter().filter_map(|(_, worth)| match worth {
            Evaluation::Win(plies) => Some(plies),
            _ => None,
        });
        let wins: Vec<u8> = wins.collect();
        wins.iter().min() == Some(&plies) && 2 * wins.len() < choices
    }

    /// `None` if the round is too far from its end to be searched exactly.
    pub(super) fn retort(&mut self, round: &Round) -> Option<Retort> {
        match round.outcome() {
            Some(Outcome::Win(_)) => return Some(Retort::Solved),
            Some(Outcome::Draw) => return Some(Retort::Refutation { reply: None, loses: false }),
            None => {}
        }
        let (reply, worth) = self.exact_moves(round).into_iter().max_by_key(|&(reply, worth)| {
            // Of equal replies, a block is the one that a person would expect.
            (worth.rank(), blocks(round, reply))
        })?;
        Some(match worth {
            Evaluation::Loss(plies) => Retort::Defence { reply, moves: plies / 2 },
            _ => Retort::Refutation { reply: Some(reply), loses: worth != Evaluation::Draw },
        })
    }

    /// Empty if the round is too far from its end.
    fn exact_moves(&mut self, round: &Round) -> Vec<(Square, Evaluation)> {
        let Some(position) = round.position().as_ultimate() else {
            let solved = self.candidates(round, Budget::Simulations(0));
            let worth = |square| {
                solved
                    .iter()
                    .find(|candidate| candidate.square == square)
                    .map(|candidate| (square, candidate.evaluation))
            };
            return round.legal().filter_map(worth).collect();
        };
        let moves = position.moves().filter(|_| endgame::open_squares(&position) <= OPEN_SQUARES);
        let weigh = |(board, cell)| {
            (Square { board: Some(board), cell }, endgame::worth(&position.after((board, cell))))
        };
        moves.map(weigh).collect()
    }
}

/// Plays a random move that neither ends the round nor loses at once. Returns false
/// if there is none, or if play has come round in a circle.
fn wander(round: &mut Round, rng: &mut Rng) -> bool {
    let mut moves: Vec<Square> = round.legal().collect();
    while !moves.is_empty() {
        let square = moves.swap_remove(rng.below(moves.len() as u32) as usize);
        let is_quiet = |next: &Round| next.outcome().is_none() && next.winning().next().is_none();
        if let Some(next) = round.after(square).filter(is_quiet) {
            *round = next;
            return round.rules() != Rules::Vanishing || round.worn_out().is_empty();
        }
    }
    false
}
