//! What crosses between the page and the worker for a review or a puzzle.
//!
//! Each study is a small, fixed amount of work, with the same result on every device.

use serde::{Deserialize, Serialize};

use super::{Hint, Puzzle, Retort, explain::explain};
use crate::{
    engine::{Budget, Engine, Evaluation, Topic, Transcript, endgame},
    rules::{Outcome, Square},
    tournament::Round,
};

/// The simulations for a position on a review's chart, and for all its moves under a closer look.
const GLANCE: u64 = 3_000;
const CLOSE_LOOK: u64 = 120_000;
/// However few the moves, no step takes more than this.
const LONGEST_STEP: u64 = 30_000;

/// One step of a review, from [`Reviewer::next_study`](super::Reviewer::next_study), or of a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AnalysisRequest {
    topic: Topic,
    subject: Subject,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Subject {
    Position(Transcript),
    Move(Transcript, Square),
    Puzzle(u32),
    Attempt(Transcript),
}

impl AnalysisRequest {
    pub(super) fn of(subject: Subject) -> Self {
        Self { topic: Topic::AnalysisRequest, subject }
    }

    /// Asks for the puzzle of a day, counted from 1 January 1970.
    pub fn puzzle(day: u32) -> Self {
        Self::of(Subject::Puzzle(day))
    }

    /// Asks for the answer to the last move of a puzzle's round.
    pub fn attempt(round: &Round) -> Self {
        Self::of(Subject::Attempt(Transcript::of(round)))
    }
}

/// The result of a [`AnalysisRequest`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Finding {
    /// For [`Reviewer::accept`](super::Reviewer::accept).
    Review(Appraisal),
    /// The day's puzzle.
    Puzzle(Puzzle),
    /// The answer to an attempt.
    Retort(Retort),
}

/// What the engine makes of a position or a move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Appraisal {
    pub(super) worth: Evaluation,
    /// For a move, what can be said for it.
    pub(super) tip: Option<Hint>,
}

impl Engine {
    /// `None` if the study has no answer, such as an attempt in a round that is no puzzle.
    pub fn study(&mut self, study: &AnalysisRequest) -> Option<Finding> {
        Some(match &study.subject {
            Subject::Position(round) => {
                Finding::Review(Appraisal { worth: self.prospect(&round.replay()?, GLANCE)?, tip: None })
            }
            &Subject::Move(ref round, square) => {
                let round = round.replay()?;
                let share = CLOSE_LOOK.checked_div(round.legal().count() as u64)?.clamp(GLANCE, LONGEST_STEP);
                let worth = self.prospect(&round.after(square)?, share)?.backed_up();
                Finding::Review(Appraisal { worth, tip: Some(explain(&round, square, worth)) })
            }
            &Subject::Puzzle(day) => Finding::Puzzle(self.puzzle(day)),
            Subject::Attempt(round) => Finding::Retort(self.retort(&round.replay()?)?),
        })
    }

    /// The worth of a round that was not resigned, to the seat whose turn it is or would be.
    fn prospect(&mut self, round: &Round, simulations: u64) -> Option<Evaluation> {
        match round.outcome() {
            Some(Outcome::Win(_)) => Some(Evaluation::Loss(0)),
            Some(Outcome::Draw) => Some(Evaluation::Draw),
            None => match self.candidates(round, Budget::Simulations(simulations)).first()?.evaluation {
                // The search can miss a long forced win, which a review must never call a mistake.
                estimate @ Evaluation::Chance(_) => {
                    Some(endgame::settle(&round.position().as_ultimate()?).unwrap_or(estimate))
                }
                proof => Some(proof),
            },
        }
    }
}
