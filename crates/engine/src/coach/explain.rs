//! Finding a best move, and putting it into words.

use rules::{Round, Square};

use super::{
    Hint, Why,
    appraisal::{CLOSE_LOOK, study},
    positional,
    prover::Prover,
    tactics::{fork, fork_after},
};
use crate::{Engine, Evaluation, THINKING_TIME, is_solvable, tactics::blocks};

/// The positions that may be searched to tell which losing move lasts longest.
const DEFENCE_EFFORT: usize = 150_000;

/// A best move, and the reason for it. `None` if the round is over.
///
/// The time only sets the number of simulations, and no clock is read. So a review can tell which move was hinted.
pub fn hint(engine: &mut Engine, round: &Round, milliseconds: f64) -> Option<Hint> {
    if round.outcome().is_some() {
        return None;
    }
    let Some(position) = round.position().as_ultimate() else {
        let (square, _) = engine.best(round, milliseconds)?;
        return Some(match engine.candidates(round, 0).first()?.evaluation {
            Evaluation::Loss(_) => Hint::new(square, Why::Lost),
            evaluation => explain(round, square, evaluation),
        });
    };
    let study = study(engine, round, (CLOSE_LOOK as f64 * milliseconds / THINKING_TIME) as u64);
    if !matches!(study.evaluation(), Evaluation::Loss(_)) {
        return study.best();
    }
    let (lasting, is_longest) = Prover::new(DEFENCE_EFFORT).defences(&position);
    let square = study.moves().iter().map(|each| each.hint.square).find(|square| lasting.contains(square))?;
    Some(Hint::new(square, if is_longest { Why::Lost } else { Why::LostAnyway }))
}

/// The simplest true reason for a move, assuming that it is the best. It never gives [`Why::Lost`], which
/// needs a comparison with all the other moves.
pub(super) fn explain(round: &Round, square: Square, evaluation: Evaluation) -> Hint {
    let plain = |why| Hint::new(square, why);
    let forcing =
        |why| Hint { boards: positional::destination(round, square).into_iter().collect(), ..plain(why) };
    match evaluation {
        Evaluation::Win(1) => Hint { boards: square.board.into_iter().collect(), ..plain(Why::Wins) },
        Evaluation::Loss(_) => plain(Why::LostAnyway),
        Evaluation::Win(3) => match fork(round, square) {
            Some(squares) => Hint { squares, ..plain(Why::TwoThreats) },
            None => forcing(Why::WinsInTwo),
        },
        Evaluation::Win(5) => forcing(Why::WinsInThree),
        _ if blocks(round, square) => plain(Why::Blocks),
        Evaluation::Win(_) => forcing(Why::LeadsToWin),
        _ if is_solvable(round) && round.legal().any(|other| fork_after(round, other).is_some()) => {
            plain(Why::StopsTwoThreats)
        }
        Evaluation::Draw => plain(Why::KeepsDraw),
        Evaluation::Chance(_) => positional::reason(round, square).unwrap_or_else(|| plain(Why::BestChance)),
    }
}
