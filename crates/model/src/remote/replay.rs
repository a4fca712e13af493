//! Plays the two seats' acts through the rules.

use rules::{BySeat, Seat};

use super::{
    Motion, ProtocolError,
    act::{Declaration, SeatAct},
};
use crate::tournament::Tournament;

/// The state that the two seats' logs lead to.
#[derive(Clone)]
pub struct Replay {
    pub tournament: Tournament,
    /// The steps of the round on the board.
    pub steps: u32,
    /// The votes since the last step.
    votes: Vec<(Seat, Declaration)>,
    /// The last step, if it was a motion.
    pub enacted: Option<Motion>,
}

impl Replay {
    /// Plays on from an empty board. A seat that has `gone_on` to a rematch gives up whatever is left of this tournament.
    pub fn of(
        tournament: Tournament,
        acts: BySeat<&[SeatAct]>,
        rounds: usize,
        gone_on: Option<Seat>,
    ) -> Result<Self, ProtocolError> {
        let mut replay = Self { tournament, steps: 0, votes: Vec::new(), enacted: None };
        let mut by_round = acts.map(|acts| acts.split(|&act| act == SeatAct::NextRound));
        for index in 0..rounds {
            let round = BySeat::new(|seat| by_round[seat].next());
            // A resignation may have made a champion while the other seat played on.
            if replay.tournament.is_won() {
                break;
            }
            if round.0 == [None, None] && gone_on.is_none() {
                break;
            }
            if index > 0 {
                replay.tournament.next_round().map_err(|_| ProtocolError::Illegal)?;
            }
            replay.play_round(round.map(Option::unwrap_or_default))?;
            if let Some(seat) = gone_on
                && replay.tournament.round.outcome().is_none()
            {
                replay.tournament.round.resign(seat).map_err(|_| ProtocolError::Illegal)?;
            }
        }
        Ok(replay)
    }

    /// Whether a seat has said this since the last step.
    pub fn says(&self, seat: Seat, declaration: Declaration) -> bool {
        self.votes.contains(&(seat, declaration))
    }

    pub fn has_voted(&self, seat: Seat, motion: Motion) -> bool {
        self.says(seat, Declaration::For(motion)) || self.says(seat, Declaration::Against(motion))
    }

    pub fn is_agreed(&self, motion: Motion) -> bool {
        Seat::ALL.into_iter().all(|seat| self.says(seat, Declaration::For(motion)))
    }

    /// Plays one round from each seat's acts in it.
    ///
    /// A resignation stands even if the other seat moved at the same time. If both seats resign, the
    /// resignation that makes a champion stands, so that a recorded result is never undone. Otherwise the
    /// earlier one does, or at the same step the mover's.
    fn play_round(&mut self, mut acts: BySeat<&[SeatAct]>) -> Result<(), ProtocolError> {
        let mut resigned: Option<Tournament> = None;
        let mut has_resigned = BySeat([false; 2]);
        self.steps = 0;
        self.enacted = None;
        loop {
            self.votes.clear();
            let mover = self.tournament.round().position().turn();
            for seat in [mover, mover.other()] {
                while let &[SeatAct::Say(steps, declaration), ref rest @ ..] = acts[seat]
                    && steps == self.steps
                {
                    acts[seat] = rest;
                    self.votes.push((seat, declaration));
                    if declaration == Declaration::Resign {
                        let mut ending = self.tournament.clone();
                        ending.round.resign(seat).map_err(|_| ProtocolError::Illegal)?;
                        has_resigned[seat] = true;
                        if resigned.as_ref().is_none_or(|first| !first.is_won() && ending.is_won()) {
                            resigned = Some(ending);
                        }
                    }
                }
            }
            match acts[mover].split_first() {
                Some((&act, rest)) if !has_resigned[mover] => {
                    self.step(act)?;
                    acts[mover] = rest;
                }
                _ => break,
            }
        }
        if let Some(ending) = resigned {
            self.tournament = ending;
        }
        // Any act that is left over was made out of turn.
        if acts.0.iter().any(|left| !left.is_empty()) {
            return Err(ProtocolError::Illegal);
        }
        Ok(())
    }

    fn step(&mut self, act: SeatAct) -> Result<(), ProtocolError> {
        match act {
            SeatAct::Play(square) => {
                self.tournament.play(square).map_err(|_| ProtocolError::Illegal)?;
                self.enacted = None;
            }
            SeatAct::Enact(motion) => {
                if !self.is_agreed(motion) {
                    return Err(ProtocolError::NoConsent);
                }
                motion.carry_out(&mut self.tournament).map_err(|_| ProtocolError::Illegal)?;
                self.enacted = Some(motion);
            }
            SeatAct::Say(..) | SeatAct::NextRound => return Err(ProtocolError::Illegal),
        }
        self.steps += 1;
        Ok(())
    }
}
