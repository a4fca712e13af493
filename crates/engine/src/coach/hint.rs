//! A hint, as the page receives it.

use rules::{Cell, Square};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// A best move, the reason for it, and what to draw to show that reason.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// Where to play.
    pub square: Square,
    /// The plainest reason that is true of the position.
    pub why: Why,
    /// The other squares that the reason speaks of.
    pub squares: Vec<Square>,
    /// The small boards that the reason speaks of.
    pub boards: Vec<Cell>,
}

impl Hint {
    pub(super) fn new(square: Square, why: Why) -> Self {
        Self { square, why, squares: Vec::new(), boards: Vec::new() }
    }
}

/// Why a move is best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Why {
    /// It wins the round.
    Wins,
    /// The round is lost against best play, and this holds out longest.
    Lost,
    /// The round is lost against best play, but too slowly to tell which move holds out longest.
    LostAnyway,
    /// The opponent threatened to win the round there.
    Blocks,
    /// It makes two threats, and only one can be blocked.
    TwoThreats,
    /// It forces a win with the next move.
    WinsInTwo,
    /// It forces a win in three moves, this one included.
    WinsInThree,
    /// It wins against any defence, but later.
    LeadsToWin,
    /// Another move would let the opponent make two threats.
    StopsTwoThreats,
    /// With best play the round stays drawn.
    KeepsDraw,
    /// No other move is legal.
    OnlyMove,
    /// It wins a small board, which makes two in a line that can still be completed.
    LinesUpBoards,
    /// It wins a small board.
    WinsBoard,
    /// It takes the only square with which the opponent would have won the small board.
    StopsBoard,
    /// Most other moves let the opponent win the round at once.
    AvoidsLoss,
    /// It makes two in a row on a small board, with the third square free.
    ThreatensBoard,
    /// It sends the opponent to a board that is on no line that they can still make.
    SendsUseless,
    /// The opponent can win no board with their reply, as they could after another move.
    SendsHarmless,
    /// It keeps the opponent to one board, and another move would let them play anywhere.
    DeniesFreeMove,
    /// The opponent cannot threaten a small board with their reply, as they could after another move.
    SendsQuiet,
    /// It stands in a line that the opponent had begun on the small board.
    SpoilsLine,
    /// It takes the centre of a small board.
    TakesCentre,
    /// It is the first mark in a line of the small board.
    StartsLine,
    /// The search likes it best, for no plainer reason.
    BestChance,
}

impl Why {
    /// Every reason.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The key of its sentence.
    pub fn word(self) -> &'static str {
        self.into()
    }
}
