//! What a seat can do.

use rules::{Seat, Square};
use serde::{Deserialize, Serialize};

use super::ActError;
use crate::tournament::Tournament;

/// One entry in a seat's log. A move or an enacted motion is a *step*, which only the seat to move takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SeatAct {
    Play(Square),
    /// Carries out what both seats have voted for.
    Enact(Motion),
    /// A resignation or a vote, made after this many steps of the round.
    Say(u32, Declaration),
    NextRound,
}

impl SeatAct {
    /// The most bytes that it takes in a message.
    pub fn size(self) -> usize {
        match self {
            Self::Play(_) => 1,
            Self::NextRound => 3,
            Self::Enact(_) | Self::Say(..) => 8,
        }
    }
}

/// A resignation or a vote. Either seat may make one, whoever is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Declaration {
    Resign,
    For(Motion),
    Against(Motion),
}

/// A change to the game that both players must vote for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Motion {
    /// Takes back this seat's last move, and any reply to it.
    TakeBack(Seat),
    /// Goes on under Vanishing rules.
    Tiebreak,
}

impl Motion {
    pub(super) const ALL: [Self; 3] =
        [Self::TakeBack(Seat::Bee), Self::TakeBack(Seat::Sunflower), Self::Tiebreak];

    /// Refuses, and changes nothing, if the motion does not apply to the round on the board.
    pub(crate) fn carry_out(self, tournament: &mut Tournament) -> Result<(), ActError> {
        let round = tournament.round();
        if round.outcome().is_some() {
            return Err(ActError::NotNow);
        }
        match self {
            Self::TakeBack(seat) => {
                let last_move = (0..round.moves().len()).rfind(|&ply| round.mover_of(ply) == seat);
                tournament.round = round.rewound(last_move.ok_or(ActError::NotNow)?);
                Ok(())
            }
            Self::Tiebreak if round.moves().is_empty() => {
                tournament.break_tie().map_err(|_| ActError::NotNow)
            }
            Self::Tiebreak => Err(ActError::NotNow),
        }
    }

    pub(super) fn applies(self, tournament: &Tournament) -> bool {
        self.carry_out(&mut tournament.clone()).is_ok()
    }
}

/// How a list of acts is serialized. JSON has a plain list. Postcard groups consecutive moves into runs, so
/// that a move takes one byte in a message.
pub(super) mod packed {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{SeatAct, Square};

    type Run = (Vec<Square>, Option<SeatAct>);

    pub fn serialize<S: Serializer>(acts: &[SeatAct], serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            return acts.serialize(serializer);
        }
        let mut runs = Vec::<Run>::new();
        let mut moves = Vec::new();
        for &act in acts {
            match act {
                SeatAct::Play(square) => moves.push(square),
                other => runs.push((std::mem::take(&mut moves), Some(other))),
            }
        }
        runs.push((moves, None));
        runs.serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<SeatAct>, D::Error> {
        if deserializer.is_human_readable() {
            return Vec::deserialize(deserializer);
        }
        let mut acts = Vec::new();
        for (moves, other) in Vec::<Run>::deserialize(deserializer)? {
            acts.extend(moves.into_iter().map(SeatAct::Play));
            acts.extend(other);
        }
        Ok(acts)
    }
}
