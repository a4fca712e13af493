//! Which puzzle comes next: in turn, one from a round that the player lost, and one at their level.

use engine::coach::{AnalysisRequest, Difficulty};
use model::{people::Player, practice::Practice, save::Session, tournament::Tournament};
use rules::{BySeat, Outcome, Position, Round, Rules, Seat};

/// How many of the latest results are looked through for lost rounds.
const RESULTS: usize = 20;
/// After so many solved puzzles in a row, a level is taken to have no new one left.
const MOST_REPEATS: u8 = 50;

/// A round, and the seat of the player who lost it.
#[derive(Clone, PartialEq)]
pub struct LostRound {
    pub round: Round,
    pub loser: Seat,
}

impl LostRound {
    /// What the people of this device have lost lately, in the record and on the table. The latest is last.
    pub fn recent(session: &Session) -> Vec<Self> {
        let record = &session.data().record;
        let game = &session.data().game;
        let is_here =
            |player: Player| player.person().is_some_and(|person| !record.people().is_friend(person));
        let lost = |(tournament, players): (Tournament, BySeat<Player>)| {
            let rounds = tournament.rounds().filter_map(|round| match round.outcome()? {
                Outcome::Win(winner) => Some(Self { round: round.clone(), loser: winner.other() }),
                Outcome::Draw => None,
            });
            Vec::from_iter(rounds.filter(|lost| is_here(players[lost.loser])))
        };
        let results = record.latest_results(None, RESULTS).into_iter().take(RESULTS).rev();
        let kept =
            results.filter_map(|result| Some((session.data().moves(result.id)?, record.players(result))));
        // Once it is won, the table's tournament is among the results.
        let table = (!game.tournament.is_won()).then(|| (game.tournament.clone(), game.mode.players()));
        kept.chain(table).flat_map(lost).collect()
    }
}

#[derive(Clone)]
pub enum Source {
    /// The local date, counted from 1 January 1970.
    Daily(u32),
    Practice(Difficulty, u64),
    Lost(LostRound),
}

impl Source {
    pub fn request(&self) -> AnalysisRequest {
        match self {
            &Self::Daily(day) => AnalysisRequest::daily_puzzle(day),
            &Self::Practice(difficulty, seed) => AnalysisRequest::puzzle(difficulty, seed),
            Self::Lost(lost) => AnalysisRequest::puzzle_from(&lost.round, lost.loser),
        }
    }
}

#[derive(Clone)]
pub struct Supply {
    pub practice: Practice,
    /// Those not yet used, the latest last.
    lost: Vec<LostRound>,
    seed: u64,
    /// Counts the composed puzzles. With no choice of rules, it says whose turn it is.
    turn: usize,
    /// How many composed puzzles in a row have turned out to be solved already.
    repeats: u8,
}

impl Supply {
    pub fn new(practice: Practice, lost: Vec<LostRound>, seed: u64) -> Self {
        Self { practice, lost, seed, turn: seed as usize % Rules::ALL.len(), repeats: 0 }
    }

    /// A puzzle for practice raises the level of its rules if it was solved unaided, and otherwise lowers it.
    pub fn note_solved(&mut self, source: &Source, start: &Position, was_helped: bool) {
        self.practice.add_solved(start);
        if let Source::Practice(difficulty, _) = source {
            let level = if was_helped { difficulty.level() - 1 } else { difficulty.level() + 1 };
            self.practice.set_level(difficulty.rules(), level);
        }
    }

    /// The puzzle that follows one which was on the board.
    pub fn after(&mut self, last: &Source) -> Source {
        self.repeats = 0;
        match last {
            Source::Lost(_) => self.composed(),
            Source::Daily(_) => self.lost_or_composed(),
            Source::Practice(..) => {
                self.turn += 1;
                self.lost_or_composed()
            }
        }
    }

    /// The puzzle to ask for in place of one that is of no use, if this one is not. A lost round may hold no puzzle.
    pub fn replacement(&mut self, source: &Source, start: Option<Position>) -> Option<Source> {
        let is_new = start.is_some_and(|position| !self.practice.has_solved(&position));
        match source {
            Source::Lost(_) if !is_new => Some(self.lost_or_composed()),
            Source::Practice(..) if !is_new && self.repeats < MOST_REPEATS => {
                self.repeats += 1;
                Some(self.composed())
            }
            Source::Daily(_) | Source::Practice(..) | Source::Lost(_) => None,
        }
    }

    fn lost_or_composed(&mut self) -> Source {
        let is_wanted =
            |lost: &LostRound| self.practice.rules.is_none_or(|rules| rules == lost.round.rules());
        match self.lost.iter().rposition(is_wanted) {
            Some(latest) => Source::Lost(self.lost.remove(latest)),
            None => self.composed(),
        }
    }

    fn composed(&mut self) -> Source {
        self.seed = self.seed.wrapping_add(1);
        let rules = self.practice.rules.unwrap_or(Rules::ALL[self.turn % Rules::ALL.len()]);
        Source::Practice(Difficulty::new(rules, self.practice.level(rules)), self.seed)
    }
}
