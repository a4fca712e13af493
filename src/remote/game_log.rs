//! A match as one run of rounds. A round that follows a champion begins the rematch.

use serde::{Deserialize, Serialize};

use super::{ProtocolError, round_log::RoundLog};
use crate::{
    rules::{Rules, Seat},
    tournament::Tournament,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameLog {
    /// How many rounds and tournaments have been dropped, once both sides had them.
    rounds_settled: u32,
    pub tournaments_settled: u32,
    past: Vec<RoundLog>,
    pub sheet: RoundLog,
}

/// What a sound ledger comes to.
#[derive(Clone, PartialEq)]
pub struct Replay {
    pub finished: Vec<Tournament>,
    pub current: Tournament,
    /// Who made each step of each sheet.
    authors: Vec<Vec<Seat>>,
}

impl GameLog {
    fn sheets(&self) -> impl Iterator<Item = &RoundLog> {
        self.past.iter().chain([&self.sheet])
    }

    /// A sheet by its number in the whole match.
    fn numbered(&self, number: u64) -> Option<&RoundLog> {
        let index = usize::try_from(number.checked_sub(self.rounds_settled.into())?).ok()?;
        self.sheets().nth(index)
    }

    fn end(&self) -> u64 {
        u64::from(self.rounds_settled) + self.past.len() as u64 + 1
    }

    pub fn begin_round(&mut self) {
        self.past.push(std::mem::take(&mut self.sheet));
    }

    pub fn replay(&self, rules: Rules) -> Result<Replay, ProtocolError> {
        let opener = Seat::ALL[self.rounds_settled as usize % 2];
        let mut replay =
            Replay { finished: Vec::new(), current: Tournament::new(rules, opener), authors: Vec::new() };
        for (index, sheet) in self.sheets().enumerate() {
            if replay.current.is_won() {
                let rematch = Tournament::new(rules, replay.current.round().opener().other());
                replay.finished.push(std::mem::replace(&mut replay.current, rematch));
            } else if index > 0 {
                replay.current.next_round().ok_or(ProtocolError::Illegal)?;
            }
            replay.authors.push(sheet.replay(&mut replay.current)?);
        }
        let is_within_limits =
            replay.finished.iter().chain([&replay.current]).all(Tournament::is_within_limits);
        is_within_limits.then_some(replay).ok_or(ProtocolError::TooLong)
    }

    /// All that either ledger holds. With a `guarded` seat, the other may add nothing in its name.
    pub fn joined(&self, other: &Self, rules: Rules, guarded: Option<Seat>) -> Result<Self, ProtocolError> {
        // Someone who follows without playing may have missed the end of a tournament.
        let base = if guarded.is_none() && other.rounds_settled > self.rounds_settled { other } else { self };
        if u64::from(other.rounds_settled) >= base.end() {
            return Err(ProtocolError::Rewritten);
        }
        let numbers = base.rounds_settled.into()..self.end().max(other.end());
        let mut joined = Self { past: Vec::new(), sheet: RoundLog::default(), ..*base };
        for number in numbers.clone() {
            if number > numbers.start {
                joined.begin_round();
            }
            joined.sheet = self.numbered(number).cloned().unwrap_or_default();
            if let Some(theirs) = other.numbered(number) {
                joined.sheet.join(theirs, guarded)?;
            }
        }
        for (number, authors) in numbers.zip(joined.replay(rules)?.authors) {
            let known = self.numbered(number).map_or(0, |sheet| sheet.steps.len());
            if authors.into_iter().skip(known).any(|author| Some(author) == guarded) {
                return Err(ProtocolError::OutOfTurn);
            }
        }
        Ok(joined)
    }

    /// Drops the first tournament, of this many rounds, if the friend holds the very same and has left it too.
    pub fn settle(&mut self, rounds: usize, theirs: &Self) -> Option<()> {
        let next = self.rounds_settled.checked_add(u32::try_from(rounds).ok()?)?;
        let is_shared = |number: u32| {
            number < theirs.rounds_settled || theirs.numbered(number.into()) == self.numbered(number.into())
        };
        if rounds > self.past.len()
            || theirs.end() <= next.into()
            || !(self.rounds_settled..next).all(is_shared)
        {
            return None;
        }
        self.tournaments_settled = self.tournaments_settled.checked_add(1)?;
        self.rounds_settled = next;
        self.past.drain(..rounds);
        Some(())
    }
}
