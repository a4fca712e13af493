//! Stepping through a finished round, and trying for a better move than the one that gave it away.

mod view;

use std::rc::Rc;

use bee_and_sunflower::{
    coach::{AnalysisRequest, Conclusion, Finding, Mistake, Report, Reviewer},
    game::Game,
    rules::Square,
    tournament::Round,
};
pub use view::Chart;

use super::{CoachEffect, Refusal};
use crate::page::{Cue, Intent, Reducer, message::say};

#[derive(Clone, PartialEq)]
pub struct Review {
    game: Rc<Game>,
    /// Which of the tournament's rounds, from 0.
    index: usize,
    round: Round,
    analysis: Analysis,
    step: Step,
    refusal: Refusal,
}

#[derive(Clone, PartialEq)]
enum Analysis {
    Running(Reviewer),
    /// The engine failed. What it had found is kept.
    Stalled(Reviewer),
    Done(Report),
}

/// What is on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// The move that gave the round away. Without one, the round's end.
    Verdict,
    /// The position after so many moves.
    After(usize),
    /// The position before the mistake, open to another move.
    Trying,
    Tried(Square),
    /// The better move, to someone who has given up looking.
    Shown,
}

#[derive(Clone, PartialEq)]
pub enum ReviewIntent {
    Go(Step),
    Pick(Square),
    /// Turns to the round with this index.
    Open(usize),
    Retry,
    /// Goes back to the table, and there does this.
    Leave(Option<Intent>),
    /// The engine's finding, or `None` if it failed.
    Answered(AnalysisRequest, Option<Finding>),
    /// The game has changed, as in another tab.
    Synced(Rc<Game>),
}

impl Review {
    /// Opens on the last finished round. `None` if there is none.
    pub fn new(game: &Rc<Game>) -> Option<Self> {
        Self::of_round(game, finished(game).checked_sub(1)?)
    }

    fn of_round(game: &Rc<Game>, index: usize) -> Option<Self> {
        let round = game.tournament().rounds().nth(index)?.clone();
        let analysis = Analysis::Running(Reviewer::new(&round)?);
        Some(Self {
            game: game.clone(),
            index,
            round,
            analysis,
            step: Step::Verdict,
            refusal: Refusal::default(),
        })
    }

    /// The round's index, and how many there are to choose from.
    pub fn choice(&self) -> (usize, usize) {
        (self.index, finished(&self.game))
    }

    /// What the engine should be working on.
    pub fn study(&self) -> Option<AnalysisRequest> {
        match &self.analysis {
            Analysis::Running(reviewer) => reviewer.next_study(),
            _ => None,
        }
    }

    pub fn is_trying(&self) -> bool {
        self.step == Step::Trying
    }

    fn report(&self) -> Option<&Report> {
        match &self.analysis {
            Analysis::Done(report) => Some(report),
            _ => None,
        }
    }

    fn mistake(&self) -> Option<&Mistake> {
        match &self.report()?.conclusion {
            Conclusion::Mistake(mistake) => Some(mistake),
            _ => None,
        }
    }

    /// How many of the round's own moves are on the board.
    fn plies(&self) -> usize {
        match (self.step, self.mistake()) {
            (Step::After(plies), _) => plies.min(self.round.moves().len()),
            (Step::Verdict, Some(mistake)) => mistake.ply + 1,
            (_, Some(mistake)) => mistake.ply,
            (_, None) => self.round.moves().len(),
        }
    }

    /// Whether the board takes a move: until one is found that is good enough.
    fn is_open(&self) -> bool {
        self.mistake().is_some_and(|mistake| match self.step {
            Step::Trying | Step::Shown => true,
            Step::Tried(square) => !mistake.sound.contains(&square),
            Step::Verdict | Step::After(_) => false,
        })
    }

    fn pick(&mut self, square: Square) -> Vec<CoachEffect> {
        let before = self.round.rewound(self.plies());
        match before.position().after(square) {
            _ if !self.is_open() && matches!(self.step, Step::Tried(_)) => Vec::new(),
            _ if !self.is_open() => self.refusal.give(vec![say("review.only-looking")]),
            Err(cause) => self.refusal.of_move(cause, &before),
            Ok(_) => {
                self.step = Step::Tried(square);
                vec![CoachEffect::Sound(if self.is_open() { Cue::Refused } else { Cue::Round })]
            }
        }
    }

    fn take(&mut self, finding: Option<Finding>) {
        let Analysis::Running(reviewer) = &mut self.analysis else { return };
        let Some(Finding::Review(appraisal)) = finding else {
            self.analysis = Analysis::Stalled(reviewer.clone());
            return;
        };
        reviewer.accept(appraisal);
        if let Some(report) = reviewer.report() {
            self.analysis = Analysis::Done(report);
        }
    }

    /// A friend or another tab may start a new tournament, but that takes no round from under review.
    fn follow(&mut self, game: Rc<Game>) {
        if game.tournament().rounds().nth(self.index) == Some(&self.round) {
            self.game = game;
        }
    }
}

/// Only the last round can be unfinished.
fn finished(game: &Game) -> usize {
    game.tournament().rounds().filter(|round| round.outcome().is_some()).count()
}

impl Reducer for Review {
    type Intent = ReviewIntent;
    type Effect = CoachEffect;

    fn reduce(&mut self, intent: ReviewIntent) -> Vec<CoachEffect> {
        match intent {
            ReviewIntent::Go(step) => {
                self.refusal.clear();
                self.step = step;
            }
            ReviewIntent::Pick(square) => {
                self.refusal.clear();
                return self.pick(square);
            }
            ReviewIntent::Open(index) => {
                if let Some(other) = Self::of_round(&self.game, index) {
                    *self = other;
                }
            }
            ReviewIntent::Retry => {
                if let Analysis::Stalled(reviewer) = &self.analysis {
                    self.analysis = Analysis::Running(reviewer.clone());
                }
            }
            ReviewIntent::Leave(then) => {
                return [CoachEffect::LEAVE].into_iter().chain(then.map(CoachEffect::Tell)).collect();
            }
            ReviewIntent::Answered(study, finding) if self.study().as_ref() == Some(&study) => {
                self.refusal.clear();
                self.take(finding);
            }
            ReviewIntent::Answered(..) => {}
            ReviewIntent::Synced(game) => self.follow(game),
        }
        Vec::new()
    }
}
