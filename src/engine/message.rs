//! What crosses between the page and the worker. Both ends are always of one
//! build, so the serialized form is no promise.

use serde::{Deserialize, Serialize};

use crate::{Level, Round, Rules, Seat, Square};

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

/// A task and the round that it is about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub(super) task: Task,
    pub(super) seed: u64,
    rules: Rules,
    opener: Seat,
    moves: Vec<Square>,
    resigned: Option<Seat>,
}

impl Question {
    /// The seed chooses among equal moves.
    pub fn new(task: Task, round: &Round, seed: u64) -> Self {
        let moves = round.moves().to_vec();
        Self { task, seed, rules: round.rules(), opener: round.opener(), moves, resigned: round.resigned() }
    }

    pub(super) fn round(&self) -> Option<Round> {
        let mut round = Round::new(self.rules, self.opener);
        self.moves.iter().try_for_each(|&square| round.play(square)).ok()?;
        self.resigned.map_or(Ok(()), |seat| round.resign(seat)).ok()?;
        Some(round)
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
