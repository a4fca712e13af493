//! Explaining a mistake by what it allowed. Nothing here searches, so the page can ask it.

use rules::{Cell, Round, Square, Ultimate};
use strum::{IntoStaticStr, VariantArray};

use super::{
    Study,
    positional::{can_threaten_a_board, can_win_a_board},
    tactics::fork_after,
};
use crate::{Evaluation, tactics::wins_board};

/// What a move allowed or missed, which the best move did not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Harm {
    /// The opponent can win the round with their reply.
    LosesAtOnce,
    /// Another move would have won the round at once.
    MissesWin,
    /// The opponent can make two threats, of which only one can be blocked.
    AllowsTwoThreats,
    /// It sends the opponent to one board, which they can win with their reply.
    GivesBoard,
    /// The opponent may play in any open board.
    GivesFreeMove,
    /// The best move would have won a small board.
    MissesBoard,
    /// The opponent can force a win.
    AllowsForcedWin,
    /// The opponent's expected reply threatens to win a small board.
    AllowsThreat,
    /// Nothing plainer can be said than which reply the engine expects.
    AllowsReply,
}

impl Harm {
    /// The key of its sentence.
    pub fn word(self) -> &'static str {
        self.into()
    }
}

/// A [`Harm`], and what to draw on the board after the move to show it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Consequence {
    /// What went wrong.
    pub harm: Harm,
    /// The opponent's replies that it speaks of.
    pub replies: Vec<Square>,
    /// The small boards that it speaks of.
    pub boards: Vec<Cell>,
}

impl Consequence {
    /// The plainest thing that is true of a move, and not of the study's best one. `None` for
    /// a move that ends the round with nothing missed.
    pub fn of(round: &Round, square: Square, study: &Study) -> Option<Self> {
        let played = study.of(square)?;
        let best = study.moves().first()?;
        let next = round.after(square)?;
        if next.winning().next().is_some() {
            return Some(Self::new(Harm::LosesAtOnce, next.winning()));
        }
        if best.evaluation == Evaluation::Win(1) && played.evaluation != best.evaluation {
            return Some(Self::new(Harm::MissesWin, []));
        }
        if played.evaluation == Evaluation::Loss(4)
            && let Some(reply) = fork_after(round, square)
        {
            return Some(Self::new(Harm::AllowsTwoThreats, [reply]));
        }
        let is_loss = |evaluation| matches!(evaluation, Evaluation::Loss(_));
        let is_newly_lost = is_loss(played.evaluation) && !is_loss(best.evaluation);
        let instead = round.after(best.hint.square)?;
        if let (Some(after), Some(better)) = (next.position().as_ultimate(), instead.position().as_ultimate())
        {
            if after.allowed().count() == 1 && can_win_a_board(&after) && !can_win_a_board(&better) {
                let replies = next.legal().filter(|&reply| wins_board(&next, reply)).collect();
                return Some(Self { harm: Harm::GivesBoard, replies, boards: after.allowed().collect() });
            }
            if after.allowed().count() > 1 && better.allowed().count() <= 1 {
                return Some(Self::new(Harm::GivesFreeMove, played.reply));
            }
            if wins_board(round, best.hint.square) && !wins_board(round, square) {
                return Some(Self::new(Harm::MissesBoard, []));
            }
            if !is_newly_lost
                && played.reply.is_some_and(|reply| makes_threat(&after, reply))
                && !can_threaten_a_board(&better)
            {
                return Some(Self::new(Harm::AllowsThreat, played.reply));
            }
        }
        let reply = played.reply?;
        if is_newly_lost {
            return Some(Self::new(Harm::AllowsForcedWin, []));
        }
        Some(Self::new(Harm::AllowsReply, [reply]))
    }

    fn new(harm: Harm, replies: impl IntoIterator<Item = Square>) -> Self {
        Self { harm, replies: replies.into_iter().collect(), boards: Vec::new() }
    }
}

/// Whether a move threatens to win a small board that the mover did not threaten before.
fn makes_threat(position: &Ultimate, square: Square) -> bool {
    let Some(board) = square.board else { return false };
    let mover = position.mover();
    let next = position.after((board, square.cell));
    position.takes(mover, board).is_empty() && !next.takes(mover, board).is_empty()
}
