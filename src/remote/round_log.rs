//! One round, as three lists that only grow and that each have one writer at a time.

use serde::{Deserialize, Serialize};

use super::ProtocolError;
use crate::{
    rules::{Seat, Square},
    tournament::{Round, Tournament},
};

/// What takes the consent of both players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    fn carry_out(self, tournament: &mut Tournament) -> Option<()> {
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

/// Only the seat to move adds a step, so two copies of a round never fork.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    Play(Square),
    Agreed(Motion),
}

/// What a seat may say at any time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Remark {
    Resign,
    For(Motion),
    Against(Motion),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundLog {
    pub steps: Vec<Step>,
    /// Each seat's remarks, with the number of steps that it had seen.
    remarks: [Vec<(usize, Remark)>; 2],
}

impl RoundLog {
    pub fn say(&mut self, seat: Seat, remark: Remark) {
        self.remarks[seat as usize].push((self.steps.len(), remark));
    }

    /// Whether a seat has said this since the last step.
    pub fn says(&self, seat: Seat, remark: Remark) -> bool {
        self.said(seat, self.steps.len(), remark)
    }

    pub fn has_voted(&self, seat: Seat, motion: Motion) -> bool {
        self.says(seat, Remark::For(motion)) || self.says(seat, Remark::Against(motion))
    }

    pub fn is_agreed(&self, motion: Motion, at: usize) -> bool {
        Seat::ALL.into_iter().all(|seat| self.said(seat, at, Remark::For(motion)))
    }

    fn said(&self, seat: Seat, at: usize, remark: Remark) -> bool {
        self.remarks[seat as usize].contains(&(at, remark))
    }

    /// Takes the longer of each list. Nobody else may add to the remarks of the `guarded` seat.
    pub fn join(&mut self, other: &Self, guarded: Option<Seat>) -> Result<(), ProtocolError> {
        for seat in Seat::ALL {
            let (ours, theirs) = (&mut self.remarks[seat as usize], &other.remarks[seat as usize]);
            if guarded == Some(seat) && theirs.len() > ours.len() {
                return Err(ProtocolError::OutOfTurn);
            }
            extend(ours, theirs)?;
        }
        extend(&mut self.steps, &other.steps)
    }

    /// Plays the sheet on the tournament's empty round, and returns who made each step.
    ///
    /// A resignation outweighs the steps that crossed it on the way. Of two, the
    /// earlier stands, or else the mover's.
    pub fn replay(&self, tournament: &mut Tournament) -> Result<Vec<Seat>, ProtocolError> {
        if self.remarks.iter().flatten().any(|&(at, _)| at > self.steps.len()) {
            return Err(ProtocolError::Illegal);
        }
        let mut authors = Vec::new();
        let mut resigned: Option<Round> = None;
        let mut gone = Vec::new();
        for at in 0..=self.steps.len() {
            let mover = tournament.round().position().turn();
            for seat in [mover, mover.other()].into_iter().filter(|&seat| self.said(seat, at, Remark::Resign))
            {
                let mut round = tournament.round().clone();
                round.resign(seat).map_err(|_| ProtocolError::Illegal)?;
                resigned.get_or_insert(round);
                gone.push(seat);
            }
            match self.steps.get(at) {
                None => break,
                Some(_) if gone.contains(&mover) => return Err(ProtocolError::Rewritten),
                Some(&Step::Play(square)) => {
                    tournament.round.play(square).map_err(|_| ProtocolError::Illegal)?
                }
                Some(&Step::Agreed(motion)) if !self.is_agreed(motion, at) => {
                    return Err(ProtocolError::NoConsent);
                }
                Some(Step::Agreed(motion)) => motion.carry_out(tournament).ok_or(ProtocolError::Illegal)?,
            }
            authors.push(mover);
        }
        if let Some(round) = resigned {
            tournament.round = round;
        }
        Ok(authors)
    }
}

/// Makes `ours` the longer of two lists, of which one must begin with the other.
fn extend<T: Copy + PartialEq>(ours: &mut Vec<T>, theirs: &[T]) -> Result<(), ProtocolError> {
    if ours.iter().zip(theirs).any(|(our, their)| our != their) {
        return Err(ProtocolError::Rewritten);
    }
    ours.extend(theirs.iter().skip(ours.len()));
    Ok(())
}
