//! Rounds, and the first to win three of them, or one or two.

mod clock;
mod moves;
mod stored;

use std::rc::Rc;

pub use clock::{CLOCK_TIMES, Clock};
pub use moves::Moves;
use rules::{BySeat, Illegal, Outcome, Round, Rules, Seat, Square};
pub use stored::{ImpossibleRound, StoredRound, StoredTournament};

/// The rounds that make a champion, unless the players choose fewer.
pub const ROUNDS_TO_WIN: u8 = 3;

/// The most rounds in one tournament.
pub const ROUND_LIMIT: usize = 1_000;

/// The most moves in one tournament.
pub const MOVE_LIMIT: usize = 20_000;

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

/// Why a tournament cannot be changed in the way that was asked. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TournamentError {
    /// The round on the board is still being played.
    #[error("the round is not over")]
    RoundNotOver,
    /// There is a champion, so no round follows.
    #[error("the tournament is over")]
    Won,
    /// A tiebreak needs two drawn rounds in a row under Classic rules.
    #[error("there is no tie to break")]
    NotDeadlocked,
    /// The latest finished round was not resigned.
    #[error("there is no resignation to take back")]
    NotResigned,
}

/// Rounds between two seats, until one has won the goal. The opener alternates.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(try_from = "StoredTournament", into = "StoredTournament")]
pub struct Tournament {
    past: Vec<Rc<Round>>,
    /// The rounds that each seat won among `past`.
    past_score: BySeat<u8>,
    /// The rest of the model may change it directly, since [`Round`] itself refuses illegal moves.
    pub(crate) round: Round,
    goal: u8,
    /// Neither [`Moves`] nor [`StoredTournament`] holds it.
    pub(crate) clock: Option<Clock>,
}

impl Tournament {
    /// First to [`ROUNDS_TO_WIN`], with an empty board.
    pub fn new(rules: Rules, opener: Seat) -> Self {
        Self {
            past: Vec::new(),
            past_score: BySeat([0, 0]),
            round: Round::new(rules, opener),
            goal: ROUNDS_TO_WIN,
            clock: None,
        }
    }

    /// As [`Tournament::new`], but first to 1, 2 or 3 rounds.
    pub fn first_to(goal: u8, rules: Rules, opener: Seat) -> Self {
        Self { goal: goal.clamp(1, ROUNDS_TO_WIN), ..Self::new(rules, opener) }
    }

    /// The same, with so many seconds for each seat in each round, or with no clock.
    #[must_use]
    pub fn timed(self, seconds: Option<u16>) -> Self {
        Self { clock: seconds.map(Clock::new), ..self }
    }

    /// A new tournament with this one's rules, length and clock.
    pub(crate) fn again(&self, opener: Seat) -> Self {
        Self::first_to(self.goal, self.rules(), opener).timed(self.seconds())
    }

    /// The seconds for each seat in each round, if there is a clock.
    pub fn seconds(&self) -> Option<u16> {
        self.clock.map(Clock::seconds)
    }

    /// The milliseconds that a seat has left in this round, if there is a clock.
    pub fn time_left(&self, seat: Seat) -> Option<u32> {
        Some(self.clock?.left(self.past.len(), seat))
    }

    /// Notes that a seat has at most so many milliseconds left. With none, the mover loses the round.
    pub(crate) fn run_down(&mut self, seat: Seat, left: u32) {
        let Some(clock) = &mut self.clock else { return };
        clock.run_down(self.past.len(), seat, left);
        if left == 0 && self.phase() == Phase::Playing(seat) {
            // This cannot fail, as the round is being played.
            _ = self.round.run_out_of_time();
        }
    }

    /// The rounds that make a champion.
    pub fn goal(&self) -> u8 {
        self.goal
    }

    /// The rules that it started under. A tiebreak changes those of its later rounds.
    pub fn rules(&self) -> Rules {
        self.first_round().rules()
    }

    /// Plays the mover's mark.
    ///
    /// # Errors
    /// If the square cannot be played. Nothing changes then.
    pub fn play(&mut self, square: Square) -> Result<(), Illegal> {
        self.round.play(square)
    }

    /// The round on the board.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// Every round, the one on the board last.
    pub fn rounds(&self) -> impl DoubleEndedIterator<Item = &Round> {
        self.past.iter().map(Rc::as_ref).chain([&self.round])
    }

    pub(crate) fn first_round(&self) -> &Round {
        self.past.first().map_or(&self.round, Rc::as_ref)
    }

    /// The rounds that each seat has won.
    pub fn score(&self) -> BySeat<u8> {
        let mut score = self.past_score;
        if let Some(Outcome::Win(seat)) = self.round.outcome() {
            score[seat] += 1;
        }
        score
    }

    /// Where it stands.
    pub fn phase(&self) -> Phase {
        match self.round.outcome() {
            None => Phase::Playing(self.round.position().turn()),
            Some(Outcome::Win(seat)) if self.score()[seat] == self.goal => Phase::Champion(seat),
            Some(outcome) => Phase::RoundOver(outcome),
        }
    }

    /// The seat that has won it.
    pub fn champion(&self) -> Option<Seat> {
        let Phase::Champion(seat) = self.phase() else { return None };
        Some(seat)
    }

    /// Whether it has a champion.
    pub fn is_won(&self) -> bool {
        matches!(self.phase(), Phase::Champion(_))
    }

    /// Whether the last two finished rounds were drawn under Classic rules.
    pub(crate) fn is_deadlocked(&self) -> bool {
        let latest = self.rounds().rev().filter_map(Round::outcome).take(2);
        self.round.rules() == Rules::Classic && latest.eq([Outcome::Draw; 2])
    }

    /// Clears a finished round away, and begins the next.
    ///
    /// # Errors
    /// If the round is not over, or there is a champion.
    pub fn next_round(&mut self) -> Result<(), TournamentError> {
        match self.phase() {
            Phase::Playing(_) => return Err(TournamentError::RoundNotOver),
            Phase::Champion(_) => return Err(TournamentError::Won),
            Phase::RoundOver(_) => {}
        }
        let next = Round::new(self.round.rules(), self.round.opener().other());
        self.past_score = self.score();
        self.past.push(Rc::new(std::mem::replace(&mut self.round, next)));
        Ok(())
    }

    /// Ends a deadlock by going on under Vanishing rules, from an empty board.
    pub(crate) fn break_tie(&mut self) -> Result<(), TournamentError> {
        if !self.is_deadlocked() {
            return Err(TournamentError::NotDeadlocked);
        }
        if matches!(self.phase(), Phase::RoundOver(_)) {
            self.next_round()?;
        }
        self.round = Round::new(Rules::Vanishing, self.round.opener());
        Ok(())
    }

    /// Whether it is within [`ROUND_LIMIT`] and [`MOVE_LIMIT`].
    pub(crate) fn is_within_limits(&self) -> bool {
        self.past.len() < ROUND_LIMIT
            && self.rounds().map(|round| round.moves().len()).sum::<usize>() <= MOVE_LIMIT
    }

    /// Whether this is `earlier`, or `earlier` played on.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        let follows = |(ours, theirs): (&Round, &Round)| {
            ours == theirs || (theirs.outcome().is_none() && ours.moves().starts_with(theirs.moves()))
        };
        self.past.len() >= earlier.past.len() && self.rounds().zip(earlier.rounds()).all(follows)
    }

    /// Goes back to the latest finished round, if that was resigned, and plays on from there.
    pub(crate) fn take_back_resignation(&mut self) -> Result<(), TournamentError> {
        let is_cleared = self.round.outcome().is_none();
        let finished = if is_cleared { self.past.last().map(Rc::as_ref) } else { Some(&self.round) };
        let finished = finished.ok_or(TournamentError::NotResigned)?;
        let loser = finished.resigned().ok_or(TournamentError::NotResigned)?;
        self.round = finished.rewound(finished.moves().len());
        if is_cleared {
            self.past.pop();
            self.past_score[loser.other()] -= 1;
        }
        Ok(())
    }
}
