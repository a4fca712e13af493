//! Judging every move of a position, with a fixed amount of work.

use rules::{Outcome, Round, Seat, Square, Ultimate};
use serde::{Deserialize, Serialize};

use super::{Hint, Study, Why, explain::explain, prover::Prover};
use crate::{CandidateMove, Engine, Evaluation, endgame::Endgame, is_solvable, tactics::blocks};

/// The simulations for each position of a review.
pub const FIRST_LOOK: u64 = 8_000;
/// The simulations for a hint. A review makes the same search before it marks a move.
pub const CLOSE_LOOK: u64 = 24_000;
/// The most positions that the exact search of an endgame may keep, however long the look.
const ENDGAME_EFFORT: u64 = 200_000;

/// The search understates a clear lead. Each pair is a lead over an even chance, in thousandths: first as the
/// search estimates it, then as it was scored in self-play. `examples/calibration.rs` checks the result.
const CALIBRATION: [(u32, u32); 7] =
    [(0, 0), (140, 155), (200, 290), (255, 400), (345, 478), (440, 495), (500, 499)];

/// A win or a loss within this many plies is always found, at its exact distance.
pub(super) const EXACT_PLIES: u8 = 5;

/// What the engine makes of a move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Appraisal {
    /// The move, and the best that can be said for it.
    pub hint: Hint,
    /// For the seat that makes it.
    pub evaluation: Evaluation,
    /// The reply that the engine expects, if it has one in mind.
    pub reply: Option<Square>,
}

impl Appraisal {
    pub(super) fn revalue(&mut self, evaluation: Evaluation) {
        self.evaluation = evaluation;
        if matches!(evaluation, Evaluation::Loss(_)) {
            self.hint = Hint::new(self.hint.square, Why::LostAnyway);
        }
    }
}

/// Judges every move of the position that a round has come to. The result depends only on the moves and on the
/// number of simulations.
pub fn study(engine: &mut Engine, round: &Round, simulations: u64) -> Study {
    let round = &opened_by_the_bee(round);
    if let Some(outcome) = round.outcome() {
        return Study::ended(if outcome == Outcome::Draw { Evaluation::Draw } else { Evaluation::Loss(0) });
    }
    let appraise = |CandidateMove { square, evaluation, reply }| {
        let evaluation = calibrated(evaluation);
        Appraisal { hint: explain(round, square, evaluation), evaluation, reply }
    };
    let moves = match round.position().as_ultimate() {
        Some(position) => searched_moves(engine, round, &position, simulations),
        None => solved_moves(engine, round),
    };
    Study::new(moves.into_iter().map(appraise).collect(), is_solvable(round), simulations)
}

/// The seat goes into the search's hashes, and must not sway a judgement.
fn opened_by_the_bee(round: &Round) -> Round {
    let mut same = Round::new(round.rules(), Seat::Bee);
    for &square in round.moves() {
        // This cannot fail: which squares are legal does not depend on the opener.
        _ = same.play(square);
    }
    same
}

fn solved_moves(engine: &mut Engine, round: &Round) -> Vec<CandidateMove> {
    let mut moves = engine.candidates(round, 0);
    // Among equal moves, a person expects the block.
    moves.sort_by_key(|each| !blocks(round, each.square));
    for each in &mut moves {
        let Some(next) = round.after(each.square) else { continue };
        let replies = engine.candidates(&next, 0).into_iter();
        let best = replies.min_by_key(|reply| (-reply.evaluation.rank(), !blocks(&next, reply.square)));
        each.reply = best.map(|reply| reply.square);
    }
    moves
}

/// One search judges all the moves. Exact searches then correct it: it can miss a forced win, which a review
/// must never call a mistake.
fn searched_moves(
    engine: &mut Engine,
    round: &Round,
    position: &Ultimate,
    simulations: u64,
) -> Vec<CandidateMove> {
    let mut moves = engine.candidates(round, simulations);
    let Some(best) = moves.first().map(|each| each.evaluation) else { return moves };
    let share = simulations / moves.len() as u64;
    let mut prover = Prover::tireless();
    let mut endgame = Endgame::new(simulations.min(ENDGAME_EFFORT) as usize);
    for each in &mut moves {
        let Some(board) = each.square.board else { continue };
        let next = position.after((board, each.square.cell));
        if let Some(result) = prover.forced_result(&next, EXACT_PLIES) {
            each.evaluation = result.backed_up();
            if let Evaluation::Win(plies) = result {
                each.reply = prover.winning_move(&next, plies);
            }
        }
        if is_proven(each.evaluation) {
            continue;
        }
        if matches!(best, Evaluation::Win(_)) {
            // The search stopped at its first win, and has hardly looked at the other moves.
            search_alone(engine, round, each, share);
        } else if each.evaluation.rank() > best.rank() {
            // The search trusted another move more, as this one has had few simulations.
            each.evaluation = Evaluation::Chance(best.chance());
        }
        if !is_proven(each.evaluation)
            && let Some((result, reply)) = endgame.settle(&next)
        {
            each.evaluation = result.backed_up();
            each.reply = reply.or(each.reply);
        }
    }
    moves
}

fn search_alone(engine: &mut Engine, round: &Round, candidate: &mut CandidateMove, simulations: u64) {
    let Some(next) = round.after(candidate.square) else { return };
    let replies = engine.candidates(&next, simulations);
    if let Some(evaluation) = overall(replies.iter().map(|reply| reply.evaluation)) {
        candidate.evaluation = evaluation.backed_up();
        candidate.reply = replies.first().map(|reply| reply.square);
    }
}

fn calibrated(evaluation: Evaluation) -> Evaluation {
    let Evaluation::Chance(chance) = evaluation else { return evaluation };
    let lead = u32::from(chance.abs_diff(500));
    let mut spans = CALIBRATION.into_iter().zip(CALIBRATION.into_iter().skip(1));
    let Some(((from, low), (to, high))) = spans.find(|&(_, (to, _))| lead <= to) else { return evaluation };
    let scored = (low + (high - low) * (lead - from) / (to - from)) as u16;
    Evaluation::Chance(if chance < 500 { 500 - scored } else { 500 + scored })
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
