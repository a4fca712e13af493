//! Explaining a mistake by what it allowed. Nothing here searches, so the page can ask it.

use rules::{Cell, Round, Square};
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
    /// The plainest thing that is true of a move, and not of the study's best one. `None` until the
    /// study is done, and for a move that ends the round with nothing missed.
    pub fn of(round: &Round, square: Square, study: &Study) -> Option<Self> {
        let (played, best) = (study.of(square)?, study.moves().first()?);
        let (next, instead) = (round.after(square)?, round.after(best.hint.square)?);
        let show = |harm, replies| Some(Self { harm, replies, boards: Vec::new() });
        if next.winning().next().is_some() {
            return show(Harm::LosesAtOnce, next.winning().collect());
        } else if best.evaluation == Evaluation::Win(1) && played.evaluation != best.evaluation {
            return show(Harm::MissesWin, Vec::new());
        } else if played.evaluation == Evaluation::Loss(4)
            && let Some(reply) = fork_after(round, square)
        {
            return show(Harm::AllowsTwoThreats, vec![reply]);
        }
        let expected = Vec::from_iter(played.reply);
        let is_loss = |evaluation| matches!(evaluation, Evaluation::Loss(_));
        let is_newly_lost = is_loss(played.evaluation) && !is_loss(best.evaluation);
        if let Some((after, better)) = next.position().as_ultimate().zip(instead.position().as_ultimate()) {
            let on_boards = |harm, replies| Some(Self { harm, replies, boards: after.allowed().collect() });
            let takes = next.legal().filter(|&reply| wins_board(&next, reply)).collect();
            let threatens = |reply: Square| {
                reply.board.is_some_and(|board| {
                    let (them, later) = (after.mover(), after.after((board, reply.cell)));
                    after.takes(them, board).is_empty() && !later.takes(them, board).is_empty()
                })
            };
            if after.allowed().count() == 1 && can_win_a_board(&after) && !can_win_a_board(&better) {
                return on_boards(Harm::GivesBoard, takes);
            } else if after.allowed().count() > 1 && better.allowed().count() <= 1 {
                return show(Harm::GivesFreeMove, expected);
            } else if wins_board(round, best.hint.square) && !wins_board(round, square) {
                return show(Harm::MissesBoard, Vec::new());
            } else if !is_newly_lost && played.reply.is_some_and(threatens) && !can_threaten_a_board(&better)
            {
                return show(Harm::AllowsThreat, expected);
            }
        }
        played.reply?;
        // A long win may be proven without its first move being known, so none is drawn.
        if is_newly_lost {
            show(Harm::AllowsForcedWin, Vec::new())
        } else {
            show(Harm::AllowsReply, expected)
        }
    }
}
