//! Putting a best move into words.

use super::{
    Hint, Why, reasons,
    tactics::{allows_fork, fork},
};
use crate::{
    engine::{Budget, Candidate, Engine, Evaluation, endgame, is_solvable, tactics::blocks},
    rules::Square,
    tournament::Round,
};

impl Engine {
    /// A best move, and the reason for it. `None` if the round is over.
    pub fn hint(&mut self, round: &Round, milliseconds: f64) -> Option<Hint> {
        let candidates = self.candidates(round, Budget::Milliseconds(milliseconds));
        let (square, worth) = if is_solvable(round) {
            let (best, _) = self.best(round, 0.0)?;
            (best, candidates.iter().find(|candidate| candidate.square == best)?.evaluation)
        } else {
            let &Candidate { square, evaluation } = candidates.first()?;
            // The search stops at the first win that it proves, which need not be the shortest.
            short_win(round).unwrap_or((square, evaluation))
        };
        Some(explain(round, square, worth))
    }
}

/// The quickest win of three moves or fewer, in Ultimate.
fn short_win(round: &Round) -> Option<(Square, Evaluation)> {
    let position = round.position();
    let wins = |square, plies| {
        let after = position.after(square).ok().and_then(|after| after.as_ultimate());
        after.is_some_and(|after| endgame::wins(&after, position.turn(), plies - 1))
    };
    let within = |plies| Some((round.legal().find(|&square| wins(square, plies))?, Evaluation::Win(plies)));
    [1, 3, 5].into_iter().find_map(within)
}

impl Hint {
    pub(super) fn new(square: Square, why: Why) -> Self {
        Self { square, why, squares: Vec::new(), boards: Vec::new() }
    }
}

/// The plainest true reason for a move that is known to be best.
pub(super) fn explain(round: &Round, square: Square, worth: Evaluation) -> Hint {
    let plain = |why| Hint::new(square, why);
    let forcing =
        |why| Hint { boards: reasons::destination(round, square).into_iter().collect(), ..plain(why) };
    match worth {
        Evaluation::Win(1) => Hint { boards: square.board.into_iter().collect(), ..plain(Why::Wins) },
        Evaluation::Loss(_) => plain(Why::Lost),
        Evaluation::Win(3) => match fork(round, square) {
            Some(squares) => Hint { squares, ..plain(Why::TwoThreats) },
            None => forcing(Why::WinsInTwo),
        },
        Evaluation::Win(5) => forcing(Why::WinsInThree),
        _ if blocks(round, square) => plain(Why::Blocks),
        Evaluation::Win(_) => forcing(Why::LeadsToWin),
        _ if is_solvable(round) && round.legal().any(|other| allows_fork(round, other)) => {
            plain(Why::StopsTwoThreats)
        }
        Evaluation::Draw => plain(Why::KeepsDraw),
        Evaluation::Chance(_) => reasons::positional(round, square).unwrap_or_else(|| plain(Why::BestChance)),
    }
}
