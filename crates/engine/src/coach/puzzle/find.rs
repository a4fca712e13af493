//! Finding a puzzle, in random play or in a round that was lost.

use rules::{Round, Rules, Seat, Square};

use super::{
    Difficulty, Origin, Puzzle,
    judge::{self, OPEN_SQUARES},
};
use crate::{
    Engine, Evaluation, Rng,
    coach::{appraisal::EXACT_PLIES, prover::Prover},
    endgame::open_squares,
};

/// Vanishing is let off this, as it has only three once all six marks are down.
const FEWEST_CHOICES: usize = 4;
/// How many of a lost round's last positions are tried.
const LAST_POSITIONS: usize = 40;

pub(in crate::coach) fn puzzle(engine: &mut Engine, difficulty: Difficulty, seed: u64) -> Puzzle {
    let ((rules, moves), mut rng) = (difficulty.task(), Rng::new(seed));
    let mut round = Round::new(rules, Seat::Bee);
    // Earlier positions would come up again and again, and no mark would yet be vanishing.
    let earliest = if rules == Rules::Vanishing { 6 } else { 3 };
    while round.moves().len() < earliest || !is_puzzle(engine, &round, moves) {
        if !wander(&mut round, &mut rng) {
            round = Round::new(rules, Seat::Bee);
        }
    }
    Puzzle::new(&round, moves, Origin::Composed)
}

/// The earliest short win that the loser had, or else one that the winner had.
pub(in crate::coach) fn puzzle_from(engine: &mut Engine, round: &Round, loser: Seat) -> Option<Puzzle> {
    let plies = round.moves().len().saturating_sub(LAST_POSITIONS)..round.moves().len();
    let mut find = |seat: Seat, origin| {
        plies.clone().filter(|&ply| round.mover_of(ply) == seat).find_map(|ply| {
            let position = round.rewound(ply);
            let (moves, winning) = short_win(engine, &position, EXACT_PLIES)?;
            (winning < position.legal().count()).then(|| Puzzle::new(&position, moves, origin))
        })
    };
    find(loser, Origin::OwnChance).or_else(|| find(loser.other(), Origin::OpponentsChance))
}

/// Whether the quickest win takes just so many moves, and a guess would probably miss it.
fn is_puzzle(engine: &mut Engine, round: &Round, moves: u8) -> bool {
    let choices = round.legal().count();
    (choices >= FEWEST_CHOICES || round.rules() == Rules::Vanishing)
        && round.position().as_ultimate().is_none_or(|position| open_squares(&position) <= OPEN_SQUARES)
        && short_win(engine, round, 2 * moves - 1)
            .is_some_and(|found| found.0 == moves && 2 * found.1 < choices)
}

/// If the mover can win within so many plies: in how many moves, and how many first moves win at all.
fn short_win(engine: &mut Engine, round: &Round, horizon: u8) -> Option<(u8, usize)> {
    // Most positions of Ultimate are ruled out much sooner than all their moves could be weighed.
    if let Some(position) = round.position().as_ultimate() {
        Prover::tireless().wins(&position, position.mover(), horizon)?.then_some(())?;
    }
    let wins = judge::exact_moves(engine, round).into_iter().filter_map(|(_, evaluation)| match evaluation {
        Evaluation::Win(plies) => Some(plies),
        _ => None,
    });
    let wins: Vec<u8> = wins.collect();
    wins.iter().min().filter(|&&plies| plies <= horizon).map(|plies| (plies.div_ceil(2), wins.len()))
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
