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

/// The fewest legal moves in a puzzle. It does not apply to Vanishing, which has only three once all six
/// marks are down.
const FEWEST_CHOICES: usize = 4;
/// How many of a lost round's last positions are tried.
const LAST_POSITIONS: usize = 40;

pub(in crate::coach) fn puzzle(engine: &mut Engine, difficulty: Difficulty, seed: u64) -> Puzzle {
    let (rules, moves) = difficulty.task();
    let mut rng = Rng::new(seed);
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
    let played = round.moves().len();
    for (seat, origin) in [(loser, Origin::OwnChance), (loser.other(), Origin::OpponentsChance)] {
        for ply in played.saturating_sub(LAST_POSITIONS)..played {
            if round.mover_of(ply) != seat {
                continue;
            }
            let position = round.rewound(ply);
            if let Some(win) = short_win(engine, &position, EXACT_PLIES)
                && win.first_moves < position.legal().count()
            {
                return Some(Puzzle::new(&position, win.moves, origin));
            }
        }
    }
    None
}

/// Whether the quickest win takes just so many moves, and a guess would probably miss it.
fn is_puzzle(engine: &mut Engine, round: &Round, moves: u8) -> bool {
    let choices = round.legal().count();
    if choices < FEWEST_CHOICES && round.rules() != Rules::Vanishing {
        return false;
    }
    if round.position().as_ultimate().is_some_and(|position| open_squares(&position) > OPEN_SQUARES) {
        return false;
    }
    let Some(win) = short_win(engine, round, 2 * moves - 1) else { return false };
    win.moves == moves && 2 * win.first_moves < choices
}

struct ShortWin {
    /// How many moves the quickest win takes.
    moves: u8,
    /// How many first moves win, however slowly.
    first_moves: usize,
}

/// The mover's forced win, if there is one within `horizon` plies.
fn short_win(engine: &mut Engine, round: &Round, horizon: u8) -> Option<ShortWin> {
    // This quick search rules out most positions of Ultimate, before every move is weighed.
    if let Some(position) = round.position().as_ultimate()
        && Prover::tireless().wins(&position, position.mover(), horizon) != Some(true)
    {
        return None;
    }
    let mut wins = Vec::new();
    for (_, evaluation) in judge::exact_moves(engine, round) {
        if let Evaluation::Win(plies) = evaluation {
            wins.push(plies);
        }
    }
    let quickest = *wins.iter().min()?;
    if quickest > horizon {
        return None;
    }
    Some(ShortWin { moves: quickest.div_ceil(2), first_moves: wins.len() })
}

/// Plays a random move that neither ends the round nor loses at once. Returns false
/// if there is none, or if play has come round in a circle.
fn wander(round: &mut Round, rng: &mut Rng) -> bool {
    let mut moves: Vec<Square> = round.legal().collect();
    while !moves.is_empty() {
        let square = moves.swap_remove(rng.below(moves.len() as u32) as usize);
        let Some(next) = round.after(square) else { continue };
        if next.outcome().is_none() && next.winning().next().is_none() {
            *round = next;
            return round.rules() != Rules::Vanishing || round.worn_out().is_empty();
        }
    }
    false
}
