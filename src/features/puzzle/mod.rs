//! Playing the day's puzzle against the engine's best defence, and then as many more as one likes.

mod components;
mod effects;
mod hooks;
mod midnight;
mod supply;
#[cfg(test)]
mod tests;
mod view;
mod week;

use engine::coach::{AnalysisRequest, Escape, Finding, Hint, Origin, Puzzle, Retort};
use rules::{Outcome, Round, Rules, Seat, Square};

use self::supply::{Source, Supply};
pub use self::{
    components::PuzzleScreen,
    supply::LostRound,
    view::view,
    week::{Day, Week},
};
use crate::{
    coach::{CoachEffect, REPLY_PAUSE, Refusal},
    reducer::Reducer,
    table::Cue,
    words::Message,
};

#[derive(Clone)]
pub struct PuzzleBoard {
    source: Source,
    supply: Supply,
    origin: Origin,
    /// Each position in which the player has had the move. Empty until the puzzle has come.
    line: Vec<PuzzleTask>,
    stage: PuzzleStage,
    /// The player has needed a hint or a second try.
    was_helped: bool,
    /// The engine has failed, and is not asked again until the player says so.
    stalled: bool,
    /// Whether the line to share was copied, once that has been tried.
    shared: Option<bool>,
    refusal: Refusal,
    is_learning: bool,
}

/// A position, and how many moves its quickest win takes.
#[derive(Clone)]
struct PuzzleTask {
    round: Round,
    moves: u8,
}

/// What has come of the last task. Each round is the one on the board.
#[derive(Clone, PartialEq)]
enum PuzzleStage {
    Open,
    WantsHint,
    Hinted(Hint),
    Tried(Round),
    /// The reply is known, and is played after a pause so that the player sees it arrive.
    Judged(Round, Retort),
    Refuted(Round, Escape),
    Solved(Round),
}

#[derive(Clone, PartialEq)]
pub enum PuzzleIntent {
    Pick(Square),
    /// Takes back the player's last move, and the reply to it.
    Undo,
    AskForHint,
    /// Turns to this day's puzzle.
    OpenDay(u32),
    /// Turns to a puzzle for practice.
    More,
    /// Turns to one of these rules, or with `None` of each in turn.
    ChooseRules(Option<Rules>),
    /// Opens or closes the guided game of Ultimate. The puzzle waits behind it.
    Learn(bool),
    Retry,
    Leave,
    /// Passes this line on.
    Share(Message),
    /// The line has gone to the clipboard.
    Copied,
    /// The pause before a reply is over.
    Reply,
    /// The engine's answer, or `None` if it failed.
    Found(AnalysisRequest, Option<Finding>),
}

impl PuzzleBoard {
    /// Opens on a day's puzzle. The supply has those that follow.
    fn new(day: u32, supply: Supply) -> Self {
        Self::start(Source::Daily(day), supply)
    }

    fn start(source: Source, supply: Supply) -> Self {
        Self {
            source,
            supply,
            origin: Origin::Composed,
            line: Vec::new(),
            stage: PuzzleStage::Open,
            was_helped: false,
            stalled: false,
            shared: None,
            refusal: Refusal::default(),
            is_learning: false,
        }
    }

    /// The day whose puzzle this is, unless it is one for practice. Midnight does not change it.
    pub fn day(&self) -> Option<u32> {
        match self.source {
            Source::Daily(day) => Some(day),
            _ => None,
        }
    }

    /// What the engine should be working on.
    pub fn request(&self) -> Option<AnalysisRequest> {
        match (&self.stage, self.line.last()) {
            _ if self.stalled => None,
            (_, None) => Some(self.source.request()),
            (PuzzleStage::Tried(round), _) => Some(AnalysisRequest::attempt(round)),
            (PuzzleStage::WantsHint, Some(task)) => Some(AnalysisRequest::solution(&task.round)),
            _ => None,
        }
    }

    pub fn timer(&self) -> Option<(u32, PuzzleIntent)> {
        matches!(self.stage, PuzzleStage::Judged(..)).then_some((REPLY_PAUSE, PuzzleIntent::Reply))
    }

    fn is_players_turn(&self) -> bool {
        !self.line.is_empty()
            && matches!(self.stage, PuzzleStage::Open | PuzzleStage::WantsHint | PuzzleStage::Hinted(_))
    }

    fn enter(&mut self, stage: PuzzleStage) {
        self.was_helped |= matches!(stage, PuzzleStage::Hinted(_) | PuzzleStage::Refuted(..));
        self.stage = stage;
        self.stalled = false;
        self.shared = None;
        self.refusal.clear();
    }

    fn pick(&mut self, square: Square) -> Vec<CoachEffect> {
        if !self.is_players_turn() {
            return Vec::new();
        }
        let Some(task) = self.line.last() else { return Vec::new() };
        let mut round = task.round.clone();
        if let Err(cause) = round.play(square) {
            return self.refusal.of_move(cause, &round);
        }
        if round.outcome() == Some(Outcome::Win(Seat::Bee)) {
            self.enter(PuzzleStage::Solved(round));
            self.supply.note_solved(&self.source, &self.line[0].round.position(), self.was_helped);
            let mut effects = Vec::from_iter(self.day().map(CoachEffect::Solved));
            effects.extend([self.remember(), CoachEffect::Sound(Cue::Champion)]);
            return effects;
        }
        self.enter(PuzzleStage::Tried(round));
        vec![CoachEffect::Sound(Cue::Mark(Seat::Bee))]
    }

    fn more(&mut self) {
        let mut supply = self.supply.clone();
        *self = Self::start(supply.after(&self.source), supply);
    }

    fn remember(&self) -> CoachEffect {
        CoachEffect::Practised(self.supply.practice.clone())
    }

    /// Returns whether the puzzle was of use, or another has been asked for.
    fn set_out(&mut self, puzzle: Option<&Puzzle>) -> bool {
        let round = puzzle.and_then(Puzzle::round);
        if let Some(other) = self.supply.replacement(&self.source, round.as_ref().map(Round::position)) {
            self.source = other;
            return true;
        }
        let (Some(puzzle), Some(round)) = (puzzle, round) else { return false };
        self.line = vec![PuzzleTask { round, moves: puzzle.moves() }];
        self.origin = puzzle.origin();
        true
    }

    /// Returns whether the finding was of use.
    fn take(&mut self, finding: Finding) -> bool {
        match (finding, &self.stage) {
            (Finding::Puzzle(puzzle), _) => return self.set_out(puzzle.as_ref()),
            (Finding::Retort(retort), PuzzleStage::Tried(round)) => {
                self.stage = PuzzleStage::Judged(round.clone(), retort)
            }
            (Finding::Solution(hint), _) => self.enter(PuzzleStage::Hinted(hint)),
            _ => return false,
        }
        true
    }

    fn reply(&mut self) -> Option<Cue> {
        let PuzzleStage::Judged(mut round, retort) = self.stage.clone() else { return None };
        match retort {
            Retort::Defence { reply, moves } => {
                round.play(reply).ok()?;
                self.line.push(PuzzleTask { round, moves });
                self.enter(PuzzleStage::Open);
                Some(Cue::Mark(Seat::Sunflower))
            }
            Retort::Refutation { reply, escape } => {
                if let Some(reply) = reply {
                    round.play(reply).ok()?;
                }
                self.enter(PuzzleStage::Refuted(round, escape));
                Some(Cue::Refused)
            }
            Retort::Solved => None,
        }
    }
}

impl Reducer for PuzzleBoard {
    type Intent = PuzzleIntent;
    type Effect = CoachEffect;

    fn reduce(&mut self, intent: PuzzleIntent) -> Vec<CoachEffect> {
        match intent {
            PuzzleIntent::Pick(square) => return self.pick(square),
            PuzzleIntent::Undo => {
                if self.is_players_turn() && self.line.len() > 1 {
                    self.line.pop();
                }
                self.enter(PuzzleStage::Open);
            }
            PuzzleIntent::AskForHint if self.is_players_turn() => self.enter(PuzzleStage::WantsHint),
            PuzzleIntent::OpenDay(day) => *self = Self::start(Source::Daily(day), self.supply.clone()),
            PuzzleIntent::More => self.more(),
            PuzzleIntent::ChooseRules(rules) => {
                self.supply.practice.rules = rules;
                self.more();
                return vec![self.remember()];
            }
            PuzzleIntent::Learn(is_learning) => self.is_learning = is_learning,
            PuzzleIntent::Retry => self.stalled = false,
            PuzzleIntent::Leave => return vec![CoachEffect::LEAVE],
            PuzzleIntent::Share(line) => {
                self.refusal.clear();
                self.shared = Some(false);
                return vec![CoachEffect::Share(line)];
            }
            PuzzleIntent::Copied => self.shared = self.shared.and(Some(true)),
            PuzzleIntent::Reply => return self.reply().map(CoachEffect::Sound).into_iter().collect(),
            PuzzleIntent::Found(request, finding) if self.request().as_ref() == Some(&request) => {
                self.stalled = !finding.is_some_and(|finding| self.take(finding));
            }
            PuzzleIntent::AskForHint | PuzzleIntent::Found(..) => {}
        }
        Vec::new()
    }
}
