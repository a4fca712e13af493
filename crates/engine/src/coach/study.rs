//! A close look at one position: each of its moves, appraised in a step of its own.

use std::cmp::Reverse;

use rules::{Round, Square, Squares};

use super::{
    AnalysisRequest, Appraisal, Hint, Why,
    appraisal::{EXACT_PLIES, overall},
};
use crate::Evaluation;

/// What is known of the moves of one position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Study {
    /// The moves that are still to be appraised.
    waiting: Squares,
    /// The best first.
    appraised: Vec<Appraisal>,
    /// Whether every win and loss comes with its exact distance.
    is_solved: bool,
}

impl Study {
    /// With nothing known yet.
    pub fn new(round: &Round) -> Self {
        Self { waiting: round.legal(), appraised: Vec::new(), is_solved: crate::is_solvable(round) }
    }

    /// What to ask the engine next, about the round that it was made for.
    pub fn next_request(&self, round: &Round) -> Option<AnalysisRequest> {
        Some(AnalysisRequest::appraise(round, self.next_square()?))
    }

    /// Takes the answer to [`Study::next_request`], and ignores any other.
    pub fn accept(&mut self, appraisal: Appraisal) {
        if self.next_square() == Some(appraisal.hint.square) {
            self.waiting.next();
            self.appraised.push(appraisal);
            self.sort();
        }
    }

    /// Whether every move has been appraised.
    pub fn is_done(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Every move, the best first. Empty until it is done.
    pub fn moves(&self) -> &[Appraisal] {
        if self.is_done() { &self.appraised } else { &[] }
    }

    /// One of [`Study::moves`].
    pub fn of(&self, square: Square) -> Option<&Appraisal> {
        self.moves().iter().find(|appraisal| appraisal.hint.square == square)
    }

    /// The position's evaluation, for its mover.
    pub fn evaluation(&self) -> Option<Evaluation> {
        overall(self.moves().iter().map(|appraisal| appraisal.evaluation))
    }

    /// The best move, and the reason for it.
    pub fn best(&self) -> Option<Hint> {
        let (best, others) = self.moves().split_first()?;
        let is_exact_loss = |other: &Appraisal| match other.evaluation {
            Evaluation::Loss(plies) => self.is_solved || plies <= EXACT_PLIES + 1,
            _ => false,
        };
        let lasts_longest =
            matches!(best.evaluation, Evaluation::Loss(_)) && others.iter().all(is_exact_loss);
        Some(if lasts_longest { Hint::new(best.hint.square, Why::Lost) } else { best.hint.clone() })
    }

    /// In thousandths, the chance that a move gives up against the best one.
    pub fn cost(&self, square: Square) -> Option<u16> {
        Some(self.cost_between(self.moves().first()?.evaluation, self.of(square)?.evaluation))
    }

    /// A move that loses sooner than it had to costs something, even if the chance was nothing before it.
    pub(super) fn cost_between(&self, best: Evaluation, played: Evaluation) -> u16 {
        let haste = match played {
            _ if played.rank() >= best.rank() => 0,
            Evaluation::Loss(2) => 100,
            Evaluation::Loss(4) => 50,
            Evaluation::Loss(_) if self.is_solved => 20,
            _ => 0,
        };
        best.chance().saturating_sub(played.chance()).max(haste)
    }

    /// Replaces a move's estimate by a proof that was found further along the round.
    pub(super) fn prove(&mut self, square: Square, proof: Evaluation) {
        let known = self.appraised.iter_mut().find(|appraisal| appraisal.hint.square == square);
        if let Some(known) = known
            && matches!(known.evaluation, Evaluation::Chance(_))
        {
            known.evaluation = proof;
            if matches!(proof, Evaluation::Loss(_)) {
                known.hint = Hint::new(square, Why::LostAnyway);
            }
            self.sort();
        }
    }

    /// How many moves are appraised, and how many there are.
    pub(super) fn progress(&self) -> (usize, usize) {
        (self.appraised.len(), self.appraised.len() + self.waiting.count())
    }

    fn next_square(&self) -> Option<Square> {
        let mut waiting = self.waiting;
        waiting.next()
    }

    fn sort(&mut self) {
        self.appraised.sort_by_key(|each| (Reverse(each.evaluation.rank()), u8::from(each.hint.square)));
    }
}
