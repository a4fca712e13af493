//! Judging one position, or one move, with a fixed amount of work.

use rules::{Outcome, Round, Square};
use serde::{Deserialize, Serialize};

use super::{Hint, explain::explain, prover::Prover};
use crate::{Budget, Engine, Evaluation, endgame};

/// The simulations for a first glance at a position.
const GLANCE: u64 = 2_000;
/// The simulations that all the moves of a position share, and the least and most for one.
const CLOSE_LOOK: u64 = 32_000;
const SHARE: (u64, u64) = (1_000, 8_000);

/// The search understates a clear lead. Each pair is a lead over an even chance, in thousandths: first as the
/// search estimates it, then as it was scored in self-play. `examples/calibration.rs` checks the result.
const CALIBRATION: [(u32, u32); 7] =
    [(0, 0), (140, 155), (200, 290), (255, 400), (345, 478), (440, 495), (500, 499)];

/// A win or a loss within this many plies is always found, at its exact distance.
pub(super) const EXACT_PLIES: u8 = 5;

/// What the engine makes of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Forecast {
    /// For the seat whose turn it is, or would be.
    pub evaluation: Evaluation,
    /// The move that the engine expects, unless the round is over.
    pub expected: Option<Square>,
}

/// What the engine makes of a move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Appraisal {
    /// The move, and the best that can be said for it.
    pub hint: Hint,
    /// For the seat that makes it.
    pub evaluation: Evaluation,
    /// The reply that the engine expects, unless the move ends the round.
    pub reply: Option<Square>,
}

/// A quick look at a position. `None` if the round was resigned there.
pub fn glance(engine: &mut Engine, round: &Round) -> Option<Forecast> {
    if round.resigned().is_some() {
        return None;
    }
    forecast(engine, round, GLANCE)
}

/// A search of one move by itself, so that no good move is overlooked for a better one.
/// `None` if the move is not legal.
pub fn appraise(engine: &mut Engine, round: &Round, square: Square) -> Option<Appraisal> {
    let next = round.after(square)?;
    let simulations = (CLOSE_LOOK / round.legal().count() as u64).clamp(SHARE.0, SHARE.1);
    let Forecast { evaluation, expected } = forecast(engine, &next, simulations)?;
    let evaluation = evaluation.backed_up();
    Some(Appraisal { hint: explain(round, square, evaluation), evaluation, reply: expected })
}

fn forecast(engine: &mut Engine, round: &Round, simulations: u64) -> Option<Forecast> {
    if let Some(outcome) = round.outcome() {
        let evaluation = if outcome == Outcome::Draw { Evaluation::Draw } else { Evaluation::Loss(0) };
        return Some(Forecast { evaluation, expected: None });
    }
    let candidates = engine.candidates(round, Budget::Simulations(simulations));
    let mut expected = candidates.first()?.square;
    let mut evaluation = overall(candidates.iter().map(|candidate| candidate.evaluation))?;
    if let Some(position) = round.position().as_ultimate() {
        // The search can miss a forced win, which a review must never call a mistake.
        if let Some((square, win)) = quickest_win(round) {
            expected = square;
            evaluation = win;
        } else if let Some(loss) = Prover::tireless().forced_result(&position, EXACT_PLIES - 1) {
            evaluation = loss;
        } else if !is_proven(evaluation) {
            evaluation = endgame::settle(&position).unwrap_or(evaluation);
        }
    }
    Some(Forecast { evaluation: calibrated(evaluation), expected: Some(expected) })
}

fn calibrated(evaluation: Evaluation) -> Evaluation {
    let Evaluation::Chance(chance) = evaluation else { return evaluation };
    let lead = u32::from(chance.abs_diff(500));
    let mut spans = CALIBRATION.into_iter().zip(CALIBRATION.into_iter().skip(1));
    let Some(((from, low), (to, high))) = spans.find(|&(_, (to, _))| lead <= to) else { return evaluation };
    let scored = (low + (high - low) * (lead - from) / (to - from)) as u16;
    Evaluation::Chance(if chance < 500 { 500 - scored } else { 500 + scored })
}

/// The quickest win in Ultimate, if there is one within [`EXACT_PLIES`].
pub(super) fn quickest_win(round: &Round) -> Option<(Square, Evaluation)> {
    let position = round.position().as_ultimate()?;
    let mut prover = Prover::tireless();
    for plies in (1..=EXACT_PLIES).step_by(2) {
        for (board, cell) in position.moves() {
            if prover.wins(&position.after((board, cell)), position.mover(), plies - 1) == Some(true) {
                return Some((Square { board: Some(board), cell }, Evaluation::Win(plies)));
            }
        }
    }
    None
}

pub(super) fn is_proven(evaluation: Evaluation) -> bool {
    !matches!(evaluation, Evaluation::Chance(_))
}

/// A position's evaluation, from those of all its moves, the best first.
pub(super) fn overall(mut moves: impl Iterator<Item = Evaluation>) -> Option<Evaluation> {
    Some(match moves.next()? {
        // The best proven move draws, but an unproven one might win, so the position is not a proven draw.
        Evaluation::Draw if !moves.all(is_proven) => Evaluation::Chance(Evaluation::Draw.chance()),
        best => best,
    })
}
