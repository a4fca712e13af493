//! Answering a move in a puzzle, and giving its hint.

use rules::{Outcome, Round, Square};
use serde::{Deserialize, Serialize};

use crate::{
    Engine, Evaluation,
    coach::{Hint, appraisal::EXACT_PLIES, explain::explain, prover::Prover},
    endgame::open_squares,
    tactics::blocks,
};

/// With no more squares open than this, Ultimate is quickly searched to its end.
pub const OPEN_SQUARES: u8 = 18;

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
        /// What the opponent now has.
        escape: Escape,
    },
}

/// What the opponent has after a wrong move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Escape {
    /// A forced win.
    Win,
    /// A draw, with best play.
    Draw,
    /// Safety for the solver's next three moves, in a position too large to search to its end.
    Respite,
}

pub(in crate::coach) fn retort(engine: &mut Engine, round: &Round) -> Option<Retort> {
    match round.outcome() {
        Some(Outcome::Win(_)) => return Some(Retort::Solved),
        Some(Outcome::Draw) => return Some(Retort::Refutation { reply: None, escape: Escape::Draw }),
        None => {}
    }
    let (reply, evaluation) = exact_best(engine, round)?;
    let escape = match evaluation {
        Evaluation::Loss(plies) => return Some(Retort::Defence { reply, moves: plies / 2 }),
        Evaluation::Win(_) => Escape::Win,
        Evaluation::Draw => Escape::Draw,
        Evaluation::Chance(_) => Escape::Respite,
    };
    Some(Retort::Refutation { reply: Some(reply), escape })
}

/// The first move of the quickest win. `None` if there is no win.
pub(in crate::coach) fn solution(engine: &mut Engine, round: &Round) -> Option<Hint> {
    let (square, evaluation) = exact_best(engine, round)?;
    match evaluation {
        Evaluation::Win(_) => Some(explain(round, square, evaluation)),
        _ => None,
    }
}

/// The best move. Among equal moves it prefers a block, which is what a person would expect.
fn exact_best(engine: &mut Engine, round: &Round) -> Option<(Square, Evaluation)> {
    let moves = exact_moves(engine, round).into_iter();
    moves.max_by_key(|&(square, evaluation)| (evaluation.rank(), blocks(round, square)))
}

/// Every move, with the exact distance of its win or loss. Where the round is too far from its
/// end, a move with no quick result counts as an even chance.
pub(super) fn exact_moves(engine: &mut Engine, round: &Round) -> Vec<(Square, Evaluation)> {
    let Some(position) = round.position().as_ultimate() else {
        let solved = engine.candidates(round, 0);
        return solved.into_iter().map(|each| (each.square, each.evaluation)).collect();
    };
    let (horizon, otherwise) = match open_squares(&position) {
        open @ ..=OPEN_SQUARES => (open, Evaluation::Draw),
        _ => (EXACT_PLIES, Evaluation::Chance(Evaluation::Draw.chance())),
    };
    let mut prover = Prover::tireless();
    let weigh = |(board, cell)| {
        let result = prover.forced_result(&position.after((board, cell)), horizon);
        (Square { board: Some(board), cell }, result.map_or(otherwise, Evaluation::backed_up))
    };
    position.moves().map(weigh).collect()
}
