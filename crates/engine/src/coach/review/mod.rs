//! The review of a round, built up a small step at a time.
//!
//! Every position gets a glance first, which gives the chart and rough grades. Then each gets a
//! [`Study`], the likeliest mistakes first. The order changes nothing in the finished review.

mod grades;

pub use grades::{Conclusion, Grade, GradedMove};
use rules::Round;

use super::{AnalysisRequest, Finding, Study, appraisal::is_proven};
use crate::{Engine, Evaluation, coach::analysis_request};

/// The share of the progress that the glances stand for, in per cent.
const GLANCES_SHARE: usize = 20;

/// What is known of a round. It does no searching itself, so it can live on the page.
///
/// A position is named by its `ply`: how many moves came before it. So is the move made from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    round: Round,
    /// For the mover, in each position that has had its glance.
    glances: Vec<Evaluation>,
    /// One for each position, the last included.
    studies: Vec<Study>,
}

impl Review {
    /// With nothing known yet. The round need not be over.
    pub fn new(round: &Round) -> Self {
        let mut replay = round.rewound(0);
        let mut studies = vec![Study::new(&replay)];
        for &square in round.moves() {
            studies.extend(replay.play(square).ok().map(|()| Study::new(&replay)));
        }
        Self { round: round.clone(), glances: Vec::new(), studies }
    }

    /// The round under review.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// What is known of the moves of one position.
    pub fn study(&self, ply: usize) -> Option<&Study> {
        self.studies.get(ply)
    }

    /// What to ask the engine next, and the ply that it is about. Once every position has had its
    /// glance, the `urgent` ones are studied first.
    pub fn next_request(&self, urgent: &[usize]) -> Option<(usize, AnalysisRequest)> {
        if !self.has_glanced() {
            let ply = self.glances.len();
            return Some((ply, AnalysisRequest::glance(&self.round.rewound(ply))));
        }
        let mut plies = urgent.iter().copied().chain(self.suspects()).chain(0..self.studies.len());
        let ply = plies.find(|&ply| self.study(ply).is_some_and(|study| !study.is_done()))?;
        Some((ply, self.study(ply)?.next_request(&self.round.rewound(ply))?))
    }

    /// Takes the engine's answer to [`Review::next_request`].
    pub fn accept(&mut self, ply: usize, finding: Finding) {
        match (finding, self.studies.get_mut(ply)) {
            (Finding::Forecast(forecast), Some(_)) if ply == self.glances.len() => {
                self.glances.push(forecast.evaluation);
            }
            (Finding::Appraisal(appraisal), Some(study)) => study.accept(appraisal),
            _ => {}
        }
        // A result is easier to prove near the end, and then holds for the move that led there.
        for (ply, &square) in self.round.moves().iter().enumerate().rev() {
            if let Some(proof) = self.evaluation(ply + 1).filter(|&later| is_proven(later)) {
                self.studies[ply].prove(square, proof.backed_up());
            }
        }
    }

    /// Takes all the remaining steps at once. `None` if the engine has no answer to one.
    pub fn finish(mut self, engine: &mut Engine) -> Option<Self> {
        while let Some((ply, request)) = self.next_request(&[]) {
            self.accept(ply, analysis_request::analyse(engine, &request)?);
        }
        Some(self)
    }

    /// How far it has come, in per cent. It never goes back, and is 100 only at the end.
    pub fn progress(&self) -> u8 {
        let counts = self.studies.iter().map(Study::progress);
        let (done, all) = counts.fold((0, 0), |sum, each| (sum.0 + each.0, sum.1 + each.1));
        let studied = ((100 - GLANCES_SHARE) * done).checked_div(all).unwrap_or(100 - GLANCES_SHARE);
        (GLANCES_SHARE * self.glances.len() / self.studies.len() + studied) as u8
    }

    /// A position's evaluation for its mover: a proof if there is any, or else the best estimate so far.
    pub fn evaluation(&self, ply: usize) -> Option<Evaluation> {
        let by_last_move = ply.checked_sub(1).and_then(|last| {
            Some(after_move(self.study(last)?.of(*self.round.moves().get(last)?)?.evaluation))
        });
        let known = [self.study(ply)?.evaluation(), by_last_move, self.glances.get(ply).copied()];
        known.into_iter().flatten().min_by_key(|&evaluation| !is_proven(evaluation))
    }

    fn has_glanced(&self) -> bool {
        self.glances.len() == self.studies.len()
    }
}

/// What a move leaves for the opponent: the inverse of [`Evaluation::backed_up`].
fn after_move(evaluation: Evaluation) -> Evaluation {
    match evaluation {
        Evaluation::Win(plies) => Evaluation::Loss(plies.saturating_sub(1)),
        Evaluation::Loss(plies) => Evaluation::Win(plies.saturating_sub(1)),
        other => other.backed_up(),
    }
}
