//! What a seat can do.

use rules::{Seat, Square};
use serde::{Deserialize, Serialize};

use crate::tournament::Tournament;

/// One entry in a seat's log. A move or an enacted motion is a *step*, which only the seat to move takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Act {
    Play(Square),
    /// Carries out what both seats have voted for.
    Enact(Motion),
    /// A remark, after this many steps of the round.
    Say(u32, Remark),
    NextRound,
}

impl Act {
    /// The most bytes that it takes in a message.
    pub fn size(self) -> usize {
        match self {
            Self::Play(_) => 1,
            Self::NextRound => 3,
            Self::Enact(_) | Self::Say(..) => 8,
        }
    }
}

/// What a seat may say, whoever is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Remark {
    Resign,
    For(Motion),
    Against(Motion),
}

/// What takes the consent of both players.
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

    /// `None`, and no change, if it does not apply to the round on the board.
    pub(crate) fn carry_out(self, tournament: &mut Tournament) -> Option<()> {
        let round = Some(tournament.round()).filter(|round| round.outcome().is_none())?;
        match self {
            Self::TakeBack(seat) => {
                let kept = (0..round.moves().len()).rfind(|&ply| round.mover_of(ply) == seat)?;
                tournament.round = round.rewound(kept);
                Some(())
            }
            Self::Tiebreak if round.moves().is_empty() => tournament.break_tie(),
            Self::Tiebreak => None,
        }
    }

    pub(super) fn applies(self, tournament: &Tournament) -> bool {
        self.carry_out(&mut tournament.clone()).is_some()
    }
}

/// JSON lists the acts. A message has runs of moves between the other acts, so that a move takes one byte.
pub(super) mod packed {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{Act, Square};

    type Run = (Vec<Square>, Option<Act>);

    pub fn serialize<S: Serializer>(acts: &[Act], serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            return acts.serialize(serializer);
        }
        let (mut runs, mut moves) = (Vec::<Run>::new(), Vec::new());
        for &act in acts {
            match act {
                Act::Play(square) => moves.push(square),
                other => runs.push((std::mem::take(&mut moves), Some(other))),
            }
        }
        runs.push((moves, None));
        runs.serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Act>, D::Error> {
        if deserializer.is_human_readable() {
            return Vec::deserialize(deserializer);
        }
        let runs = Vec::<Run>::deserialize(deserializer)?.into_iter();
        Ok(runs.flat_map(|(moves, other)| moves.into_iter().map(Act::Play).chain(other)).collect())
    }
}
