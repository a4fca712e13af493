//! Finding the move that gave a round away, a small step at a time.
//!
//! Every position is judged first. Then each move of the likeliest position is
//! searched by itself, so that no good move is overlooked for a better one.

use super::{AnalysisRequest, Appraisal, Finding, Hint, analysis::Subject};
use crate::{
    engine::{Engine, Evaluation, Transcript, is_solvable},
    rules::{Outcome, Seat, Square},
    tournament::Round,
};

/// In thousandths: the least that a mistake costs, and the most that a good move may.
const MISTAKE: u16 = 100;
const NOISE: u16 = 60;
/// In thousandths: the chance at or below which it is reasonable to resign.
const HOPELESS: u16 = 250;
/// How many moves get a closer look, at most.
const SUSPECTS: usize = 3;

/// The verdict on a finished round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// The bee's chance in per cent, a draw counting half, on the empty board and after each move.
    pub chances: Vec<u8>,
    /// Whether the chances are results with best play, and not estimates.
    pub is_exact: bool,
    /// What decided the round.
    pub conclusion: Conclusion,
}

/// What decided a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Conclusion {
    /// One move gave it away.
    Mistake(Mistake),
    /// No one move did.
    NoMistake,
    /// This seat resigned a round that was not lost.
    ResignedEarly(Seat),
}

/// A move that lost a round, or let a win go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// How many moves came before it.
    pub ply: usize,
    /// What was best instead.
    pub better: Hint,
    /// Every move that would have been as good.
    pub sound: Vec<Square>,
}

/// A review under way. It does no searching itself, so it can live on the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reviewer {
    round: Round,
    /// The mover's chance in each position so far.
    chances: Vec<u16>,
    /// The plies that still await a closer look, the likeliest last.
    suspects: Vec<usize>,
    /// The moves of the last suspect's position that have been weighed.
    weighed: Vec<(Evaluation, Hint)>,
    conclusion: Option<Conclusion>,
    steps: usize,
}

impl Reviewer {
    /// `None` unless the round is over.
    pub fn new(round: &Round) -> Option<Self> {
        let (chances, suspects, weighed) = Default::default();
        round.outcome().map(|_| Self {
            round: round.clone(),
            chances,
            suspects,
            weighed,
            conclusion: None,
            steps: 0,
        })
    }

    /// What to ask the engine next: nothing once there is a [`Reviewer::report`].
    pub fn next_study(&self) -> Option<AnalysisRequest> {
        let subject = match self.suspects.last() {
            _ if self.conclusion.is_some() => return None,
            None => Subject::Position(Transcript::of(&self.round.rewound(self.chances.len()))),
            Some(&ply) => {
                let before = self.round.rewound(ply);
                Subject::Move(Transcript::of(&before), before.legal().nth(self.weighed.len())?)
            }
        };
        Some(AnalysisRequest::of(subject))
    }

    /// Takes the engine's answer to [`Reviewer::next_study`].
    pub fn accept(&mut self, Appraisal { worth, tip }: Appraisal) {
        self.steps += 1;
        match (self.suspects.last(), tip) {
            _ if self.conclusion.is_some() => {}
            (None, None) => {
                self.chances.push(worth.chance());
                if self.chances.len() > self.round.moves().len() {
                    self.name_suspects();
                }
            }
            (Some(&ply), Some(tip)) => {
                self.weighed.push((worth, tip));
                if self.weighed.len() == self.round.rewound(ply).legal().count() {
                    self.judge(ply);
                }
            }
            _ => {}
        }
    }

    /// How far it has come, in per cent. It never goes back.
    pub fn progress(&self) -> u8 {
        // How long the closer look takes is not known beforehand, so its share only ever approaches the end.
        let closer = self.steps - self.chances.len();
        let share = 70 * self.chances.len() / (self.round.moves().len() + 1) + 30 * closer / (closer + 5);
        if self.conclusion.is_some() { 100 } else { share as u8 }
    }

    /// The verdict, once nothing is left to study.
    pub fn report(&self) -> Option<Report> {
        let conclusion = self.conclusion.clone()?;
        let chances = (0..self.chances.len()).map(|ply| ((self.chance(Seat::Bee, ply) + 5) / 10) as u8);
        Some(Report { chances: chances.collect(), is_exact: is_solvable(&self.round), conclusion })
    }

    /// Takes all the remaining steps at once.
    pub fn finish(mut self, engine: &mut Engine) -> Option<Report> {
        while let Some(study) = self.next_study() {
            let Finding::Review(appraisal) = engine.study(&study)? else { return None };
            self.accept(appraisal);
        }
        self.report()
    }

    fn chance(&self, seat: Seat, ply: usize) -> u16 {
        let chance = self.chances[ply].min(1000);
        if self.round.mover_of(ply) == seat { chance } else { 1000 - chance }
    }

    fn name_suspects(&mut self) {
        let plies = self.round.moves().len();
        if let Some(seat) = self.round.resigned().filter(|&seat| self.chance(seat, plies) > HOPELESS) {
            self.conclusion = Some(Conclusion::ResignedEarly(seat));
            return;
        }
        let cost = |ply: usize| {
            let mover = self.round.mover_of(ply);
            self.chance(mover, ply).saturating_sub(self.chance(mover, ply + 1))
        };
        // The winner's mistakes were paid back, so they gave nothing away.
        let by_winner = |ply: usize| self.round.outcome() == Some(Outcome::Win(self.round.mover_of(ply)));
        let mut suspects: Vec<usize> =
            (0..plies).filter(|&ply| !by_winner(ply) && cost(ply) >= MISTAKE).collect();
        // Where all is known, the last mistake is the one that counted.
        // Elsewhere, a proven win that was let go is surer than any estimate.
        if !is_solvable(&self.round) {
            suspects.sort_by_key(|&ply| (self.chances[ply] == 1000 && cost(ply) >= 500, cost(ply)));
        }
        self.suspects = suspects.split_off(suspects.len().saturating_sub(SUSPECTS));
        self.conclusion = self.suspects.is_empty().then_some(Conclusion::NoMistake);
    }

    fn judge(&mut self, ply: usize) {
        let weighed = std::mem::take(&mut self.weighed);
        let mistake = weighed.iter().max_by_key(|(worth, _)| worth.rank()).and_then(|(best, better)| {
            let within = |margin: u16| {
                let good = weighed.iter().filter(move |(worth, _)| worth.chance() + margin >= best.chance());
                good.map(|(_, tip)| tip.square)
            };
            let is_mistake = within(MISTAKE).all(|square| square != self.round.moves()[ply]);
            is_mistake.then(|| Mistake { ply, better: better.clone(), sound: within(NOISE).collect() })
        });
        self.suspects.pop();
        let acquitted = self.suspects.is_empty().then_some(Conclusion::NoMistake);
        self.conclusion = mistake.map(Conclusion::Mistake).or(acquitted);
    }
}
