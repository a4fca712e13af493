//! Which puzzle comes next: in turn, one from a round that the player lost, and one at their level.

use engine::coach::{AnalysisRequest, Difficulty};
use model::{people::Player, save::Session, tournament::Tournament};
use rules::{BySeat, Outcome, Round, Seat};

/// How many of the latest results are looked through for lost rounds.
const RESULTS: usize = 20;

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
    difficulty: Difficulty,
    /// Those not yet used, the latest last.
    lost: Vec<LostRound>,
    seed: u64,
}

impl Supply {
    /// The player's level starts as that of the day's puzzle.
    pub fn new(day: u32, lost: Vec<LostRound>, seed: u64) -> Self {
        Self { difficulty: Difficulty::of_day(day), lost, seed }
    }

    /// A puzzle that was solved unaided raises the level, and any other lowers it. One from a lost
    /// round has no level, and leaves it unchanged.
    pub fn adjust(&mut self, solved: &Source, was_helped: bool) {
        if !matches!(solved, Source::Lost(_)) {
            self.difficulty = if was_helped { self.difficulty.easier() } else { self.difficulty.harder() };
        }
    }

    pub fn next(&mut self, prefers_lost: bool) -> Source {
        self.seed = self.seed.wrapping_add(1);
        if prefers_lost && let Some(lost) = self.lost.pop() {
            return Source::Lost(lost);
        }
        Source::Practice(self.difficulty, self.seed)
    }
}
