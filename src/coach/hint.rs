//! A hint, as the page receives it.

use serde::{Deserialize, Serialize};

use crate::rules::{Cell, Square};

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

/// Why a move is best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Why {
    /// It wins the round.
    Wins,
    /// The round is lost against best play, and this holds out longest.
    Lost,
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
    /// It wins a small board.
    WinsBoard,
    /// The opponent would have won the small board there.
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
    /// The opponent cannot make two in a row with their reply, as they could after another move.
    SendsQuiet,
    /// It stands in a line that the opponent had begun on the small board.
    SpoilsLine,
    /// It takes the centre of a small board.
    TakesCentre,
    /// The search likes it best, for no plainer reason.
    BestChance,
}

impl Why {
    /// Every reason.
    pub const ALL: &[Self] = &[
        Self::Wins,
        Self::Lost,
        Self::Blocks,
        Self::TwoThreats,
        Self::WinsInTwo,
        Self::WinsInThree,
        Self::LeadsToWin,
        Self::StopsTwoThreats,
        Self::KeepsDraw,
        Self::OnlyMove,
        Self::WinsBoard,
        Self::StopsBoard,
        Self::AvoidsLoss,
        Self::ThreatensBoard,
        Self::SendsUseless,
        Self::SendsHarmless,
        Self::DeniesFreeMove,
        Self::SendsQuiet,
        Self::SpoilsLine,
        Self::TakesCentre,
        Self::BestChance,
    ];

    /// The key of its sentence.
    pub fn word(self) -> &'static str {
        match self {
            Self::Wins => "wins",
            Self::Lost => "lost",
            Self::Blocks => "blocks",
            Self::TwoThreats => "two-threats",
            Self::WinsInTwo => "wins-in-two",
            Self::WinsInThree => "wins-in-three",
            Self::LeadsToWin => "leads-to-win",
            Self::StopsTwoThreats => "stops-two-threats",
            Self::KeepsDraw => "keeps-draw",
            Self::OnlyMove => "only-move",
            Self::WinsBoard => "wins-board",
            Self::StopsBoard => "stops-board",
            Self::AvoidsLoss => "avoids-loss",
            Self::ThreatensBoard => "threatens-board",
            Self::SendsUseless => "sends-useless",
            Self::SendsHarmless => "sends-harmless",
            Self::DeniesFreeMove => "denies-free-move",
            Self::SendsQuiet => "sends-quiet",
            Self::SpoilsLine => "spoils-line",
            Self::TakesCentre => "takes-centre",
            Self::BestChance => "best-chance",
        }
    }
}
