//! The review of a round, built up a small step at a time.
//!
//! Every position gets a glance first, which gives the chart and rough grades. Then each gets a
//! [`Study`], the likeliest mistakes first. The order changes nothing in the finished review.

mod grades;

use std::cmp::Reverse;

pub use grades::{Conclusion, Grade, GradedMove};
use rules::{Outcome, Round, Seat, Square};

use super::{AnalysisRequest, Finding, Study, appraisal::is_proven};
use crate::{Engine, Evaluation, coach::analysis_request, is_solvable};

/// The share of the progress that the glances stand for, in per cent.
const GLANCES_SHARE: usize = 20;
/// How many moves are marked in a round that was lost by degrees.
const COSTLIEST: usize = 3;
/// In thousandths: the cost at which a move scores no accuracy at all.
const WORTHLESS: u16 = 250;
/// In thousandths: the chance at or below which it is reasonable to resign.
const HOPELESS: u16 = 250;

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
            if replay.play(square).is_ok() {
                studies.push(Study::new(&replay));
            }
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
            if let Some(proof) = self.evaluation(ply + 1)
                && is_proven(proof)
            {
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
        let mut done = 0;
        let mut all = 0;
        for (appraised, moves) in self.studies.iter().map(Study::progress) {
            done += appraised;
            all += moves;
        }
        let studied = ((100 - GLANCES_SHARE) * done).checked_div(all).unwrap_or(100 - GLANCES_SHARE);
        (GLANCES_SHARE * self.glances.len() / self.studies.len() + studied) as u8
    }

    /// A position's evaluation for its mover: a proof if there is any, or else the best estimate so far.
    pub fn evaluation(&self, ply: usize) -> Option<Evaluation> {
        let known = [
            self.study(ply)?.evaluation(),
            self.evaluation_by_last_move(ply),
            self.glances.get(ply).copied(),
        ];
        let mut known = known.into_iter().flatten();
        let proof = known.clone().find(|&evaluation| is_proven(evaluation));
        proof.or(known.next())
    }

    /// A position's evaluation, from the appraisal of the move that led to it.
    fn evaluation_by_last_move(&self, ply: usize) -> Option<Evaluation> {
        let last = ply.checked_sub(1)?;
        let square = *self.round.moves().get(last)?;
        let appraisal = self.study(last)?.of(square)?;
        Some(after_move(appraisal.evaluation))
    }

    /// The round's moves, from the first and as far as they have been judged.
    pub fn grades(&self) -> Vec<GradedMove> {
        let mut moves: Vec<GradedMove> = (0..).map_while(|ply| self.graded(ply)).collect();
        if self.has_glanced()
            && self.early_resigner().is_none()
            && let Some(winner) = self.winner()
        {
            mark_costliest(&mut moves, winner.other());
        }
        moves
    }

    fn graded(&self, ply: usize) -> Option<GradedMove> {
        let &square = self.round.moves().get(ply)?;
        let seat = self.round.mover_of(ply);
        let study = self.study(ply)?;
        let (best, played) = match study.of(square) {
            Some(played) => (study.moves().first()?.evaluation, played.evaluation),
            None => (self.evaluation(ply)?, self.evaluation(ply + 1)?.backed_up()),
        };
        let cost = study.cost_between(best, played);
        let is_hasty = cost > best.chance().saturating_sub(played.chance());
        Some(GradedMove { ply, seat, cost, is_hasty, grade: Grade::of(cost), is_studied: study.is_done() })
    }

    /// In per cent: the mean score of a seat's moves, where a move scores 100 less four for each point
    /// that it cost, and never below 0. `None` until the review is done, and for a seat with no move.
    pub fn accuracy(&self, seat: Seat) -> Option<u8> {
        if self.progress() < 100 {
            return None;
        }
        let own = self.grades().into_iter().filter(|each| each.seat == seat);
        let scores: Vec<usize> = own.map(|each| WORTHLESS.saturating_sub(each.cost).into()).collect();
        let most = scores.len() * usize::from(WORTHLESS);
        let accuracy = (100 * scores.iter().sum::<usize>() + most / 2).checked_div(most)?;
        Some(accuracy as u8)
    }

    /// Whether a move would have put right the mistake at a ply. `None` until that is studied.
    pub fn is_remedy(&self, ply: usize, square: Square) -> Option<bool> {
        let study = self.study(ply)?;
        let tried = study.cost(square)?;
        let played = study.cost(*self.round.moves().get(ply)?)?;
        Some(!Grade::of(tried).is_costly() && 2 * tried <= played)
    }

    /// `None` until enough is known. It need not wait for the whole review.
    pub fn conclusion(&self) -> Option<Conclusion> {
        if !self.has_glanced() {
            return None;
        }
        if let Some(seat) = self.early_resigner() {
            return Some(Conclusion::ResignedEarly(seat));
        }
        let is_done = self.progress() == 100;
        let Some(&ply) = self.suspects().first() else {
            return is_done.then_some(Conclusion::NoMistake);
        };
        // A move that is marked only for being among the costliest may yet be overtaken by another.
        let suspect = self.graded(ply)?;
        let is_certain = is_done || (suspect.is_studied && suspect.grade.is_costly());
        is_certain.then_some(Conclusion::KeyMove(ply))
    }

    /// The plies of the marked moves, the most instructive first. The winner's are left out.
    fn suspects(&self) -> Vec<usize> {
        let mut moves = self.grades();
        moves.retain(|each| each.grade.is_costly() && Some(each.seat) != self.winner());
        // In Ultimate, giving up a proven win comes before any estimated cost. Under solved rules the
        // last mistake comes first, as it decided the round.
        let is_solved = is_solvable(&self.round);
        moves.sort_by_key(|each| {
            let let_win_go =
                matches!(self.evaluation(each.ply), Some(Evaluation::Win(_))) && each.cost >= 500;
            let weight = if is_solved { (false, 0) } else { (let_win_go, each.cost) };
            Reverse((!each.is_hasty, each.grade, weight, each.ply))
        });
        moves.into_iter().map(|each| each.ply).collect()
    }

    fn winner(&self) -> Option<Seat> {
        match self.round.outcome()? {
            Outcome::Win(seat) => Some(seat),
            Outcome::Draw => None,
        }
    }

    /// The seat that resigned, if it still had a fair chance.
    fn early_resigner(&self) -> Option<Seat> {
        let seat = self.round.resigned()?;
        let last = self.evaluation(self.round.moves().len())?;
        let theirs = if self.round.position().turn() == seat { last } else { last.backed_up() };
        (theirs.chance() > HOPELESS).then_some(seat)
    }

    fn has_glanced(&self) -> bool {
        self.glances.len() == self.studies.len()
    }
}

/// If the loser made no blunder, marks their costliest moves, so that the review has something to teach.
fn mark_costliest(moves: &mut [GradedMove], loser: Seat) {
    let mut theirs: Vec<&mut GradedMove> = moves.iter_mut().filter(|each| each.seat == loser).collect();
    if theirs.iter().any(|each| each.grade == Grade::Blunder && !each.is_hasty) {
        return;
    }
    if theirs.iter().any(|each| each.grade.is_costly()) {
        theirs.retain(|each| !each.is_hasty);
    }
    theirs.sort_by_key(|each| Reverse(each.cost));
    for each in theirs.into_iter().take(COSTLIEST) {
        if each.grade == Grade::Good {
            each.grade = Grade::Inaccuracy;
        }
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
