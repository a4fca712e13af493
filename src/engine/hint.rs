//! Putting a best move into words.

use super::{
    COACH, Engine, Hint, THINKING_TIME, Why, endgame,
    evaluation::Evaluation,
    is_solvable, reasons,
    tactics::{allows_fork, blocks, fork},
};
use crate::{rules::Square, tournament::Round};

impl Engine {
    pub(super) fn hint(&mut self, round: &Round) -> Option<Hint> {
        let (square, worth) = if is_solvable(round) {
            let best = self.solver.best(round, &mut self.rng)?;
            self.solver.moves(round).into_iter().find(|&(square, _)| square == best)?
        } else {
            self.think(round, COACH, THINKING_TIME)?;
            let best = self.search.best()?;
            // The search stops at the first win that it proves, which need not be the shortest.
            short_win(round).unwrap_or(best)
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
