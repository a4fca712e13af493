//! What crosses between the page and the worker in play. Both ends are always of
//! one build, so the serialized form may change freely.

use rules::{Round, Rules, Seat, Square, Strength};
use serde::{Deserialize, Serialize};

use super::{Hint, explain};
use crate::{Engine, THINKING_TIME, levels};

/// Leads every serialized question, and tells the worker which type to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RequestKind {
    /// A [`Request`].
    Request,
    /// An [`AnalysisRequest`](crate::coach::AnalysisRequest).
    AnalysisRequest,
}

/// What to do with an undecided round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Job {
    /// Play the next move.
    Move(Strength),
    /// Find a best move, and the reason for it.
    Hint,
}

/// A job and the round that it is about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    topic: RequestKind,
    job: Job,
    round: Transcript,
    seed: u64,
}

impl Request {
    /// The seed chooses among equal moves.
    pub fn new(job: Job, round: &Round, seed: u64) -> Self {
        Self { topic: RequestKind::Request, job, round: Transcript::of(round), seed }
    }

    /// Whether the answer may take a search with the network.
    pub fn needs_network(&self) -> bool {
        match self.job {
            Job::Move(strength) => levels::needs_network(self.round.rules, strength),
            Job::Hint => self.round.rules == Rules::Ultimate,
        }
    }
}

/// The result of each kind of [`Job`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Response {
    /// The move to play.
    Move {
        /// Where to play.
        square: Square,
        /// The simulations that it took: none unless the network searched for it.
        simulations: u64,
    },
    /// A best move.
    Hint(Hint),
}

/// `None` if the round is over.
pub fn respond(engine: &mut Engine, request: &Request) -> Option<Response> {
    let round = request.round.replay()?;
    engine.reseed(request.seed);
    match request.job {
        Job::Move(strength) => {
            let (square, simulations) = levels::play(engine, &round, strength)?;
            Some(Response::Move { square, simulations })
        }
        Job::Hint => explain::hint(engine, &round, THINKING_TIME).map(Response::Hint),
    }
}

/// A round in the form in which it is sent. The receiver replays it, so an illegal one cannot get in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Transcript {
    pub rules: Rules,
    opener: Seat,
    moves: Vec<Square>,
    /// To the engine, a loss on time is the same.
    resigned: Option<Seat>,
}

impl Transcript {
    pub fn of(round: &Round) -> Self {
        let moves = round.moves().to_vec();
        Self { rules: round.rules(), opener: round.opener(), moves, resigned: round.forfeited() }
    }

    /// The same moves, with the seats chosen so that this one is to move.
    pub fn with_mover(self, seat: Seat) -> Self {
        Self { opener: if self.moves.len().is_multiple_of(2) { seat } else { seat.other() }, ..self }
    }

    pub fn replay(&self) -> Option<Round> {
        let mut round = Round::new(self.rules, self.opener);
        for &square in &self.moves {
            round.play(square).ok()?;
        }
        if let Some(seat) = self.resigned {
            round.resign(seat).ok()?;
        }
        Some(round)
    }
}
