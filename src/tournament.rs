use crate::{
    round::Round,
    rules::{BySeat, Outcome, Rules, Seat},
};

/// The rounds that a champion has won.
pub const ROUNDS_TO_WIN: u8 = 3;

/// Where a tournament stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// This seat is to move.
    Playing(Seat),
    /// A round has ended, and more are to come.
    RoundOver(Outcome),
    /// This seat has won the tournament.
    Champion(Seat),
}

/// Rounds between two seats, until one has won three. The opener alternates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    past: Vec<Round>,
    /// Open to the rest of the model, as a round guards its own rules.
    pub(crate) round: Round,
}

impl Tournament {
    pub(crate) fn new(rules: Rules, opener: Seat) -> Self {
        Self { past: Vec::new(), round: Round::new(rules, opener) }
    }

    /// The round on the board.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// Every round, the one on the board last.
    pub fn rounds(&self) -> impl DoubleEndedIterator<Item = &Round> {
        self.past.iter().chain([&self.round])
    }

    pub(crate) fn first_round(&self) -> &Round {
        self.past.first().unwrap_or(&self.round)
    }

    /// The rounds that each seat has won.
    pub fn score(&self) -> BySeat<u8> {
        let mut score = BySeat([0, 0]);
        for round in self.rounds() {
            if let Some(Outcome::Win(seat)) = round.outcome() {
                score[seat] += 1;
            }
        }
        score
    }

    /// Where it stands.
    pub fn phase(&self) -> Phase {
        match self.round.outcome() {
            None => Phase::Playing(self.round.position().turn()),
            Some(Outcome::Win(seat)) if self.score()[seat] == ROUNDS_TO_WIN => Phase::Champion(seat),
            Some(outcome) => Phase::RoundOver(outcome),
        }
    }

    pub(crate) fn is_won(&self) -> bool {
        matches!(self.phase(), Phase::Champion(_))
    }

    /// Whether the last two finished rounds were drawn under Classic rules.
    pub(crate) fn is_deadlocked(&self) -> bool {
        let latest = self.rounds().rev().filter_map(Round::outcome).take(2);
        self.round.rules() == Rules::Classic && latest.eq([Outcome::Draw; 2])
    }

    /// Clears a finished round away. `None` if there is no such round, or a champion.
    pub(crate) fn next_round(&mut self) -> Option<()> {
        matches!(self.phase(), Phase::RoundOver(_)).then(|| {
            let next = Round::new(self.round.rules(), self.round.opener().other());
            self.past.push(std::mem::replace(&mut self.round, next));
        })
    }

    /// Goes on under Vanishing rules, from an empty board. `None` unless deadlocked.
    pub(crate) fn break_tie(&mut self) -> Option<()> {
        self.is_deadlocked().then(|| {
            self.next_round();
            self.round = Round::new(Rules::Vanishing, self.round.opener());
        })
    }
}
