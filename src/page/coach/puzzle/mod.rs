//! Playing the day's puzzle against the engine's best defence.

mod view;

use bee_and_sunflower::{
    coach::{AnalysisRequest, Finding, Hint, Retort},
    engine::{Job, Request, Response},
    rules::{Outcome, Seat, Square},
    tournament::Round,
};
pub use view::{Day, week};

use super::{CoachEffect, REPLY_PAUSE, Refusal};
use crate::page::{Cue, Reducer, message::Message};

#[derive(Clone)]
pub struct DailyPuzzle {
    /// The local date, counted from 1 January 1970.
    day: u32,
    /// Each position in which the player has had the move. Empty until the puzzle has come.
    line: Vec<Task>,
    stage: Stage,
    /// The engine has failed, and is not asked again until the player says so.
    stalled: bool,
    /// Whether the line to share was copied, once that has been tried.
    shared: Option<bool>,
    refusal: Refusal,
}

/// A position, and how many moves its quickest win takes.
#[derive(Clone)]
struct Task {
    round: Round,
    moves: u8,
}

/// What has come of the last task. Each round is the one on the board.
#[derive(Clone, PartialEq)]
enum Stage {
    Open,
    WantsHint,
    Hinted(Hint),
    Tried(Round),
    /// The reply is known, and waits a moment so that it is seen to be one.
    Judged(Round, Retort),
    Refuted {
        round: Round,
        loses: bool,
    },
    Solved(Round),
}

#[derive(Clone, PartialEq)]
pub enum PuzzleIntent {
    Pick(Square),
    /// Takes back the player's last move, and the reply to it.
    Undo,
    AskForHint,
    Retry,
    Leave,
    /// Passes this line on.
    Share(Message),
    /// The line has gone to the clipboard.
    Copied,
    /// The pause before a reply is over.
    Reply,
    /// The engine's answers, or `None` if it failed.
    Found(AnalysisRequest, Option<Finding>),
    Advised(Request, Option<Response>),
}

impl DailyPuzzle {
    pub fn new(day: u32) -> Self {
        Self {
            day,
            line: Vec::new(),
            stage: Stage::Open,
            stalled: false,
            shared: None,
            refusal: Refusal::default(),
        }
    }

    /// What the engine should be working on, a hint aside.
    pub fn study(&self) -> Option<AnalysisRequest> {
        match &self.stage {
            _ if self.stalled => None,
            Stage::Tried(round) => Some(AnalysisRequest::attempt(round)),
            _ => self.line.is_empty().then(|| AnalysisRequest::puzzle(self.day)),
        }
    }

    pub fn hint_request(&self) -> Option<Request> {
        let task = self.line.last().filter(|_| self.stage == Stage::WantsHint && !self.stalled)?;
        Some(Request::new(Job::Hint, &task.round, self.day.into()))
    }

    pub fn timer(&self) -> Option<(u32, PuzzleIntent)> {
        matches!(self.stage, Stage::Judged(..)).then_some((REPLY_PAUSE, PuzzleIntent::Reply))
    }

    fn is_players_turn(&self) -> bool {
        !self.line.is_empty() && matches!(self.stage, Stage::Open | Stage::WantsHint | Stage::Hinted(_))
    }

    fn enter(&mut self, stage: Stage) {
        (self.stage, self.stalled, self.shared) = (stage, false, None);
        self.refusal.clear();
    }

    fn pick(&mut self, square: Square) -> Vec<CoachEffect> {
        let Some(task) = self.line.last().filter(|_| self.is_players_turn()) else { return Vec::new() };
        let mut round = task.round.clone();
        if let Err(cause) = round.play(square) {
            return self.refusal.of_move(cause, &round);
        }
        if round.outcome() == Some(Outcome::Win(Seat::Bee)) {
            self.enter(Stage::Solved(round));
            return vec![CoachEffect::Solved(self.day), CoachEffect::Sound(Cue::Champion)];
        }
        self.enter(Stage::Tried(round));
        vec![CoachEffect::Sound(Cue::Mark(Seat::Bee))]
    }

    /// `None` if the finding is of no use.
    fn take(&mut self, finding: Option<Finding>) -> Option<()> {
        match (finding?, &self.stage) {
            (Finding::Puzzle(puzzle), _) => {
                self.line = vec![Task { round: puzzle.round()?, moves: puzzle.moves() }]
            }
            (Finding::Retort(retort), Stage::Tried(round)) => {
                self.stage = Stage::Judged(round.clone(), retort)
            }
            _ => return None,
        }
        Some(())
    }

    fn reply(&mut self) -> Option<Cue> {
        let Stage::Judged(mut round, retort) = self.stage.clone() else { return None };
        match retort {
            Retort::Defence { reply, moves } => {
                round.play(reply).ok()?;
                self.line.push(Task { round, moves });
                self.enter(Stage::Open);
                Some(Cue::Mark(Seat::Sunflower))
            }
            Retort::Refutation { reply, loses } => {
                reply.map_or(Ok(()), |reply| round.play(reply)).ok()?;
                self.enter(Stage::Refuted { round, loses });
                Some(Cue::Refused)
            }
            _ => None,
        }
    }
}

impl Reducer for DailyPuzzle {
    type Intent = PuzzleIntent;
    type Effect = CoachEffect;

    fn reduce(&mut self, intent: PuzzleIntent) -> Vec<CoachEffect> {
        match intent {
            PuzzleIntent::Pick(square) => return self.pick(square),
            PuzzleIntent::Undo => {
                if self.is_players_turn() && self.line.len() > 1 {
                    self.line.pop();
                }
                self.enter(Stage::Open);
            }
            PuzzleIntent::AskForHint if self.is_players_turn() => self.enter(Stage::WantsHint),
            PuzzleIntent::Retry => self.stalled = false,
            PuzzleIntent::Leave => return vec![CoachEffect::LEAVE],
            PuzzleIntent::Share(line) => {
                self.refusal.clear();
                self.shared = Some(false);
                return vec![CoachEffect::Share(line)];
            }
            PuzzleIntent::Copied => self.shared = self.shared.and(Some(true)),
            PuzzleIntent::Reply => return self.reply().map(CoachEffect::Sound).into_iter().collect(),
            PuzzleIntent::Found(study, finding) if self.study().as_ref() == Some(&study) => {
                self.stalled = self.take(finding).is_none();
            }
            PuzzleIntent::Advised(request, response) if self.hint_request().as_ref() == Some(&request) => {
                match response {
                    Some(Response::Hint(tip)) => self.enter(Stage::Hinted(tip)),
                    _ => self.stalled = true,
                }
            }
            PuzzleIntent::AskForHint | PuzzleIntent::Found(..) | PuzzleIntent::Advised(..) => {}
        }
        Vec::new()
    }
}
