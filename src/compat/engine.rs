//! The engine's first questions and answers, in terms of today's.

use serde::{Deserialize, Serialize};

use crate::{
    Level, Round, Square,
    engine::{Conclusion, Engine, Job, Request, Response, Reviewer, Tip, Transcript, Why},
};

/// What to do with a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// Play the next move.
    Move(Level),
    /// Find a best move, and the reason for it.
    Hint,
    /// Find where a finished round was given away.
    Review,
}

/// A task and the round that it is about. [`Request`] and [`Reviewer`] can do more.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    task: Task,
    seed: u64,
    round: Transcript,
}

impl Question {
    /// The seed chooses among equal moves.
    pub fn new(task: Task, round: &Round, seed: u64) -> Self {
        Self { task, seed, round: Transcript::of(round) }
    }
}

/// The result of each kind of [`Task`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    /// The move to play.
    Move {
        /// Where to play.
        square: Square,
        /// The simulations that it took: none unless it was searched for.
        simulations: u64,
    },
    /// A best move.
    Hint(Advice),
    /// The verdict on a round.
    Review(Review),
}

/// A best move, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Advice {
    /// Where to play.
    pub square: Square,
    /// The plainest reason that holds.
    pub reason: Reason,
}

/// Why a move is best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// It wins the round.
    Wins,
    /// The opponent threatened to win there.
    Blocks,
    /// It makes two threats, and only one can be blocked.
    MakesTwoThreats,
    /// It wins against any defence, but not at once.
    LeadsToWin,
    /// Another move would let the opponent make two threats.
    StopsTwoThreats,
    /// With best play the round stays drawn.
    KeepsDraw,
    /// With best play the round is lost, and this lasts longest.
    HoldsOut,
    /// It wins a small board, and the search likes it best.
    WinsBoard,
    /// The search likes it best.
    BestChance,
}

/// The verdict on a finished round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Review {
    /// The move that gave the round away, if one did.
    pub slip: Option<Slip>,
    /// The bee's estimated chance in per cent, a draw counting half, on the empty
    /// board and after each move. Empty where the game is solved.
    pub chances: Vec<u8>,
}

/// A move that lost a round, or let a win go.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Slip {
    /// How many moves came before it.
    pub ply: usize,
    /// What was best instead.
    pub better: Advice,
    /// Every move that would have been good enough.
    pub sound: Vec<Square>,
}

impl Engine {
    /// `None` if the question has no answer, such as a move in a finished round.
    pub fn answer(&mut self, question: &Question) -> Option<Answer> {
        let round = question.round.replay()?;
        let job = match question.task {
            Task::Move(level) => Job::Move(level.into()),
            Task::Hint => Job::Hint,
            Task::Review => return review(self, &round).map(Answer::Review),
        };
        Some(match self.respond(&Request::new(job, &round, question.seed))? {
            Response::Move { square, simulations } => Answer::Move { square, simulations },
            Response::Hint(tip) => Answer::Hint(advice(&tip)),
        })
    }
}

fn review(engine: &mut Engine, round: &Round) -> Option<Review> {
    let report = Reviewer::new(round)?.finish(engine)?;
    let slip = match report.conclusion {
        Conclusion::Mistake(mistake) => {
            Some(Slip { ply: mistake.ply, better: advice(&mistake.better), sound: mistake.sound })
        }
        _ => None,
    };
    Some(Review { slip, chances: if report.is_exact { Vec::new() } else { report.chances } })
}

fn advice(tip: &Tip) -> Advice {
    let reason = match tip.why {
        Why::Wins => Reason::Wins,
        Why::Lost => Reason::HoldsOut,
        Why::Blocks => Reason::Blocks,
        Why::TwoThreats => Reason::MakesTwoThreats,
        Why::WinsInTwo | Why::WinsInThree | Why::LeadsToWin => Reason::LeadsToWin,
        Why::StopsTwoThreats => Reason::StopsTwoThreats,
        Why::KeepsDraw => Reason::KeepsDraw,
        Why::WinsBoard => Reason::WinsBoard,
        _ => Reason::BestChance,
    };
    Advice { square: tip.square, reason }
}
