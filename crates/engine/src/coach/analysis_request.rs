//! What crosses between the page and the worker for a review or a puzzle.
//!
//! Each request is a small, fixed amount of work, with the same result on every device.

use rules::{Round, Rules, Seat};
use serde::{Deserialize, Serialize};

use super::{CLOSE_LOOK, Difficulty, FIRST_LOOK, Hint, Puzzle, Retort, Study, study};
use crate::{
    Engine,
    coach::{
        RequestKind, Transcript,
        puzzle::{find, judge},
    },
};

/// One step of a review or of a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AnalysisRequest {
    topic: RequestKind,
    subject: AnalysisSubject,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum AnalysisSubject {
    Position(Transcript, u64),
    Puzzle(Difficulty, u64),
    LostRound(Transcript, Seat),
    Attempt(Transcript),
    Solution(Transcript),
}

/// The answer to an [`AnalysisRequest`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Finding {
    /// The worth of a position's moves.
    Study(Study),
    /// A puzzle. A lost round may hold none.
    Puzzle(Option<Puzzle>),
    /// The answer to an attempt.
    Retort(Retort),
    /// The first move of a puzzle's quickest win.
    Solution(Hint),
}

impl AnalysisRequest {
    fn of(subject: AnalysisSubject) -> Self {
        Self { topic: RequestKind::AnalysisRequest, subject }
    }

    pub(super) fn first_look(round: &Round) -> Self {
        Self::of(AnalysisSubject::Position(Transcript::of(round), FIRST_LOOK))
    }

    /// Asks for a study of the position, as close as that of a hint.
    pub fn close_look(round: &Round) -> Self {
        Self::of(AnalysisSubject::Position(Transcript::of(round), CLOSE_LOOK))
    }

    /// Asks for the puzzle of a day, counted from 1 January 1970.
    pub fn daily_puzzle(day: u32) -> Self {
        Self::puzzle(Difficulty::of_day(day), day.into())
    }

    /// Asks for a puzzle. The same seed gives the same one.
    pub fn puzzle(difficulty: Difficulty, seed: u64) -> Self {
        Self::of(AnalysisSubject::Puzzle(difficulty, seed))
    }

    /// Asks for a puzzle from a round that this seat lost.
    pub fn puzzle_from(round: &Round, loser: Seat) -> Self {
        Self::of(AnalysisSubject::LostRound(Transcript::of(round), loser))
    }

    /// Asks for the answer to the last move of a puzzle's round.
    pub fn attempt(round: &Round) -> Self {
        Self::of(AnalysisSubject::Attempt(Transcript::of(round)))
    }

    /// Asks for the quickest win in a puzzle's round.
    pub fn solution(round: &Round) -> Self {
        Self::of(AnalysisSubject::Solution(Transcript::of(round)))
    }

    /// Whether the answer may take a search with the network. Puzzles are proven without it.
    pub fn needs_network(&self) -> bool {
        matches!(&self.subject, AnalysisSubject::Position(round, _) if round.rules == Rules::Ultimate)
    }
}

/// `None` if the request has no answer, such as a solution to a round that is over.
pub fn analyse(engine: &mut Engine, request: &AnalysisRequest) -> Option<Finding> {
    Some(match &request.subject {
        AnalysisSubject::Position(round, simulations) => {
            Finding::Study(study(engine, &round.replay()?, *simulations))
        }
        AnalysisSubject::Puzzle(difficulty, seed) => {
            Finding::Puzzle(Some(find::puzzle(engine, *difficulty, *seed)))
        }
        AnalysisSubject::LostRound(round, loser) => {
            Finding::Puzzle(find::puzzle_from(engine, &round.replay()?, *loser))
        }
        AnalysisSubject::Attempt(round) => Finding::Retort(judge::retort(engine, &round.replay()?)?),
        AnalysisSubject::Solution(round) => Finding::Solution(judge::solution(engine, &round.replay()?)?),
    })
}
