//! What is known of one position: the worth of each of its moves. Every figure of a review comes from here.

use std::cmp::Reverse;

use rules::Square;
use serde::{Deserialize, Serialize};

use super::{
    Appraisal, Grade, Hint, Why,
    appraisal::{CLOSE_LOOK, EXACT_PLIES, is_proven, overall},
};
use crate::Evaluation;

/// In thousandths: a chance so near to nothing, or to certainty, that the round is as good as decided.
const DECIDED: u16 = 50;

/// The worth of each move of a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Study {
    /// The best first.
    moves: Vec<Appraisal>,
    /// For the seat whose turn it is, or would be.
    evaluation: Evaluation,
    /// The move that seemed best before anything was learnt from the positions around it.
    choice: Option<Square>,
    /// Whether every win and loss comes with its exact distance.
    is_solved: bool,
    is_close: bool,
}

impl Study {
    pub(super) fn new(moves: Vec<Appraisal>, is_solved: bool, simulations: u64) -> Self {
        let is_close = is_solved || simulations >= CLOSE_LOOK;
        let mut study = Self { moves, evaluation: Evaluation::Draw, choice: None, is_solved, is_close };
        study.sort();
        study.choice = study.moves.first().map(|best| best.hint.square);
        study
    }

    /// The study of a round that is over.
    pub(super) fn ended(evaluation: Evaluation) -> Self {
        Self { moves: Vec::new(), evaluation, choice: None, is_solved: true, is_close: true }
    }

    /// Every move, the best first.
    pub fn moves(&self) -> &[Appraisal] {
        &self.moves
    }

    /// One of [`Study::moves`].
    pub fn of(&self, square: Square) -> Option<&Appraisal> {
        self.moves.iter().find(|appraisal| appraisal.hint.square == square)
    }

    /// The position's evaluation, for its mover. It is that of the best move.
    pub fn evaluation(&self) -> Evaluation {
        self.evaluation
    }

    /// Whether it looked as closely as a hint does.
    pub fn is_close(&self) -> bool {
        self.is_close
    }

    /// Whether `Hint` would have given this move.
    pub fn is_hint(&self, square: Square) -> bool {
        self.is_close && self.choice == Some(square)
    }

    /// The best move, and the reason for it.
    pub fn best(&self) -> Option<Hint> {
        let (best, others) = self.moves.split_first()?;
        let is_exact_loss = |other: &Appraisal| match other.evaluation {
            Evaluation::Loss(plies) => self.is_solved || plies <= EXACT_PLIES + 1,
            _ => false,
        };
        let lasts_longest =
            matches!(best.evaluation, Evaluation::Loss(_)) && others.iter().all(is_exact_loss);
        Some(if lasts_longest { Hint::new(best.hint.square, Why::Lost) } else { best.hint.clone() })
    }

    /// In thousandths, the chance that a move gives up against the best one.
    pub(super) fn chance_lost(&self, played: &Appraisal) -> u16 {
        self.evaluation.chance().saturating_sub(played.evaluation.chance())
    }

    /// The chance that a move gives up. It also costs something to lose sooner than one had to, and to pass over
    /// a win at once.
    pub fn cost(&self, square: Square) -> Option<u16> {
        let played = self.of(square)?;
        let least = match (self.evaluation, played.evaluation) {
            (best, played) if played.rank() >= best.rank() => 0,
            (_, Evaluation::Loss(2)) => 100,
            (_, Evaluation::Loss(4)) | (Evaluation::Win(1), _) => 50,
            (_, Evaluation::Loss(_)) if self.is_solved => 20,
            _ => 0,
        };
        Some(self.chance_lost(played).max(least))
    }

    /// How good a move is. The coach does not blame a move that it would have advised, whatever came of it.
    pub fn grade(&self, square: Square) -> Option<Grade> {
        Some(match Grade::of(self.cost(square)?) {
            grade if grade.is_costly() && !self.is_hint(square) => grade,
            _ if self.is_decided() => Grade::Neutral,
            grade => grade.min(Grade::Good),
        })
    }

    /// Whether the choice of move makes next to no difference to the result.
    pub(super) fn is_decided(&self) -> bool {
        let Some(worst) = self.moves.last() else { return true };
        let is_all_one =
            self.moves.len() == 1 || self.moves.iter().all(|each| each.evaluation == Evaluation::Draw);
        is_all_one || self.evaluation.chance() < DECIDED || worst.evaluation.chance() > 1000 - DECIDED
    }

    /// Takes over what was proven of the move that led here, where this study has only estimates.
    pub fn inherit(&mut self, led_here: &Appraisal) {
        if is_proven(self.evaluation) {
            return;
        }
        for each in &mut self.moves {
            let Evaluation::Chance(chance) = each.evaluation else { continue };
            let is_reply = Some(each.hint.square) == led_here.reply;
            each.revalue(match led_here.evaluation {
                Evaluation::Win(plies) => Evaluation::Loss(plies.saturating_sub(1)),
                Evaluation::Loss(plies) if is_reply => Evaluation::Win(plies.saturating_sub(1)),
                Evaluation::Draw if is_reply => Evaluation::Draw,
                Evaluation::Draw => Evaluation::Chance(chance.min(Evaluation::Draw.chance())),
                Evaluation::Loss(_) | Evaluation::Chance(_) => each.evaluation,
            });
        }
        self.sort();
    }

    /// Gives a move the worth of the position that it leads to, so that the two agree.
    pub fn follow(&mut self, square: Square, next: &Self) {
        let Some(played) = self.moves.iter_mut().find(|each| each.hint.square == square) else { return };
        played.revalue(next.evaluation.backed_up());
        played.reply = next.moves.first().map(|best| best.hint.square);
        self.sort();
    }

    fn sort(&mut self) {
        self.moves.sort_by_key(|each| Reverse(each.evaluation.rank()));
        self.evaluation = overall(self.moves.iter().map(|each| each.evaluation)).unwrap_or(self.evaluation);
    }
}
