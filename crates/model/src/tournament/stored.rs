//! A tournament is stored as its moves, and read by replaying them, so an impossible one cannot get in.

use rules::{Round, Rules, Seat};
use serde::{Deserialize, Serialize};

use super::{MOVE_LIMIT, ROUND_LIMIT, ROUNDS_TO_WIN, Tournament};

/// A tournament as it is written down, and not yet checked.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StoredTournament {
    /// The rounds that make a champion.
    pub goal: u8,
    /// Who opened the first round.
    pub opener: Seat,
    /// Every round. The last may be under way.
    pub rounds: Vec<StoredRound>,
}

/// A round as it is written down.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StoredRound {
    /// Its rules.
    pub rules: Rules,
    /// The squares' numbers, in the order of play.
    pub moves: Vec<u8>,
    /// The seat that gave it up.
    pub resigned: Option<Seat>,
    /// The mover lost it on time.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_out_of_time: bool,
}

/// A stored tournament holds a round that cannot have been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an impossible round")]
pub struct ImpossibleRound;

impl StoredTournament {
    /// Whether it is within [`ROUND_LIMIT`] and [`MOVE_LIMIT`].
    pub fn is_within_limits(&self) -> bool {
        let moves: usize = self.rounds.iter().map(|round| round.moves.len()).sum();
        self.rounds.len() <= ROUND_LIMIT && moves <= MOVE_LIMIT
    }

    /// Replays the rounds up to the first impossible one. The flag says whether the whole tournament is valid.
    pub fn replay(&self) -> (Tournament, bool) {
        let (tournament, sound) = self.play(&self.rounds);
        if sound == self.rounds.len() {
            return (tournament, sound > 0 && (1..=ROUNDS_TO_WIN).contains(&self.goal));
        }
        // The round that failed may be half played, so start again without it.
        let (tournament, _) = self.play(&self.rounds[..sound]);
        (tournament, false)
    }

    /// Plays rounds until one fails, and counts those that did not.
    fn play(&self, rounds: &[StoredRound]) -> (Tournament, usize) {
        let rules = self.rounds.first().map(|round| round.rules).unwrap_or_default();
        let mut tournament = Tournament::first_to(self.goal, rules, self.opener);
        let mut moves = 0;
        for (index, round) in rounds.iter().enumerate() {
            moves += round.moves.len();
            if index >= ROUND_LIMIT
                || moves > MOVE_LIMIT
                || round.play_in(&mut tournament, index == 0).is_err()
            {
                return (tournament, index);
            }
        }
        (tournament, rounds.len())
    }
}

impl StoredRound {
    pub(super) fn of(round: &Round) -> Self {
        let moves = round.moves().iter().map(|&square| square.into()).collect();
        Self {
            rules: round.rules(),
            moves,
            resigned: round.resigned(),
            is_out_of_time: round.out_of_time().is_some(),
        }
    }

    /// Plays this round as the tournament's first, or as its next.
    fn play_in(&self, tournament: &mut Tournament, is_first: bool) -> Result<(), ImpossibleRound> {
        if !is_first {
            tournament.next_round().map_err(|_| ImpossibleRound)?;
        }
        if self.rules != tournament.round.rules() {
            // Only a tiebreak changes the rules.
            tournament.break_tie().map_err(|_| ImpossibleRound)?;
            if self.rules != tournament.round.rules() {
                return Err(ImpossibleRound);
            }
        }
        for &number in &self.moves {
            let square = number.try_into().map_err(|_| ImpossibleRound)?;
            tournament.play(square).map_err(|_| ImpossibleRound)?;
        }
        if let Some(seat) = self.resigned {
            tournament.round.resign(seat).map_err(|_| ImpossibleRound)?;
        }
        if self.is_out_of_time {
            tournament.round.run_out_of_time().map_err(|_| ImpossibleRound)?;
        }
        Ok(())
    }
}

impl From<Tournament> for StoredTournament {
    fn from(tournament: Tournament) -> Self {
        let rounds = tournament.rounds().map(StoredRound::of).collect();
        Self { goal: tournament.goal, opener: tournament.first_round().opener(), rounds }
    }
}

impl TryFrom<StoredTournament> for Tournament {
    type Error = ImpossibleRound;

    fn try_from(stored: StoredTournament) -> Result<Self, Self::Error> {
        let (tournament, is_whole) = stored.replay();
        if is_whole { Ok(tournament) } else { Err(ImpossibleRound) }
    }
}
