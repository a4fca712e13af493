//! Putting a best move into words.

use super::{
    COACH, Engine, THINKING_TIME, Tip, Why, endgame, is_solvable, reasons,
    tactics::{allows_fork, blocks, fork},
    worth::Worth,
};
use crate::{Round, Square};

impl Engine {
    pub(super) fn hint(&mut self, round: &Round) -> Option<Tip> {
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
fn short_win(round: &Round) -> Option<(Square, Worth)> {
    let position = round.position();
    let wins = |square, plies| {
        let after = position.after(square).ok().and_then(|after| after.as_ultimate());
        after.is_some_and(|after| endgame::wins(&after, position.turn(), plies - 1))
    };
    let within = |plies| Some((round.legal().find(|&square| wins(square, plies))?, Worth::Win(plies)));
    [1, 3, 5].into_iter().find_map(within)
}

impl Tip {
    pub(super) fn new(square: Square, why: Why) -> Self {
        Self { square, why, squares: Vec::new(), boards: Vec::new() }
    }
}

/// The plainest true reason for a move that is known to be best.
pub(super) fn explain(round: &Round, square: Square, worth: Worth) -> Tip {
    let plain = |why| Tip::new(square, why);
    let forcing =
        |why| Tip { boards: reasons::destination(round, square).into_iter().collect(), ..plain(why) };
    match worth {
        Worth::Win(1) => Tip { boards: square.board.into_iter().collect(), ..plain(Why::Wins) },
        Worth::Loss(_) => plain(Why::Lost),
        Worth::Win(3) => match fork(round, square) {
            Some(squares) => Tip { squares, ..plain(Why::TwoThreats) },
            None => forcing(Why::WinsInTwo),
        },
        Worth::Win(5) => forcing(Why::WinsInThree),
        _ if blocks(round, square) => plain(Why::Blocks),
        Worth::Win(_) => forcing(Why::LeadsToWin),
        _ if is_solvable(round) && round.legal().any(|other| allows_fork(round, other)) => {
            plain(Why::StopsTwoThreats)
        }
        Worth::Draw => plain(Why::KeepsDraw),
        Worth::Chance(_) => reasons::positional(round, square).unwrap_or_else(|| plain(Why::BestChance)),
    }
}
