//! The review of a round, built up a small step at a time.
//!
//! Every position gets a first look. Then each move that seems costly gets a close one, the most instructive first.
//! After every step the studies are joined up, so that a move is worth just what the next position is.

mod grades;

use std::cmp::Reverse;

pub use grades::{Conclusion, Grade, GradedMove};
use rules::{Outcome, Round, Seat, Square};

use super::{AnalysisRequest, Finding, Study, analyse};
use crate::{Engine, Evaluation, is_solvable};

/// The share of the progress that the first looks stand for, in per cent.
const FIRST_SHARE: usize = 40;
/// How many moves are marked in a round that was lost by degrees.
const COSTLIEST: usize = 3;
/// In thousandths: the chance at or below which it is reasonable to resign.
const HOPELESS: u16 = 250;

/// What is known of a round. It does no searching itself, so it can live on the page.
///
/// A position is named by its `ply`: how many moves came before it. So is the move made from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    round: Round,
    /// Each position as the engine found it, from the first and as far as it has come.
    findings: Vec<Study>,
    /// The same, joined up.
    studies: Vec<Study>,
    progress: u8,
}

impl Review {
    /// With nothing known yet. The round need not be over.
    pub fn new(round: &Round) -> Self {
        Self { round: round.clone(), findings: Vec::new(), studies: Vec::new(), progress: 0 }
    }

    /// The round under review.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// What is known of the moves of one position.
    pub fn study(&self, ply: usize) -> Option<&Study> {
        self.studies.get(ply)
    }

    /// What to ask the engine next, and the ply that it is about.
    pub fn next_request(&self) -> Option<(usize, AnalysisRequest)> {
        let costly = self.costly_moves();
        // The first suspect is checked at once, so that there is a mistake to look at meanwhile.
        let lacks_a_mark = !costly.is_empty() && costly.iter().all(|each| !each.is_checked);
        if !self.has_seen_all() && !lacks_a_mark {
            let ply = self.findings.len();
            return Some((ply, AnalysisRequest::first_look(&self.round.rewound(ply))));
        }
        let ply = costly.into_iter().find(|each| !each.is_checked)?.ply;
        Some((ply, AnalysisRequest::close_look(&self.round.rewound(ply))))
    }

    /// Takes the engine's answer to [`Review::next_request`].
    pub fn accept(&mut self, ply: usize, study: Study) {
        match self.findings.get_mut(ply) {
            Some(earlier) => *earlier = study,
            None => self.findings.push(study),
        }
        self.studies = joined(self.findings.clone(), self.round.moves());
        // A close look can turn up more work, but the bar must not go back.
        self.progress = self.progress.max(self.share_done());
    }

    /// Takes all the remaining steps at once. `None` if the engine has no answer to one.
    pub fn finish(mut self, engine: &mut Engine) -> Option<Self> {
        while let Some((ply, request)) = self.next_request() {
            let Finding::Study(study) = analyse(engine, &request)? else { return None };
            self.accept(ply, study);
        }
        Some(self)
    }

    /// How far it has come, in per cent. It never goes back, and is 100 only at the end.
    pub fn progress(&self) -> u8 {
        self.progress
    }

    fn share_done(&self) -> u8 {
        if !self.has_seen_all() {
            return (FIRST_SHARE * self.findings.len()).div_ceil(self.round.moves().len() + 1) as u8;
        }
        let costly = self.costly_moves();
        let checked = costly.iter().filter(|each| each.is_checked).count();
        let rest = 100 - FIRST_SHARE;
        (FIRST_SHARE + (rest * checked).checked_div(costly.len()).unwrap_or(rest)) as u8
    }

    /// A position's evaluation, for its mover.
    pub fn evaluation(&self, ply: usize) -> Option<Evaluation> {
        self.study(ply).map(Study::evaluation)
    }

    /// The round's moves, from the first and as far as they have been judged.
    pub fn grades(&self) -> Vec<GradedMove> {
        let judged = self.studies.len().saturating_sub(1);
        let mut moves: Vec<GradedMove> = (0..judged).map_while(|ply| self.graded(ply)).collect();
        if self.has_seen_all()
            && self.early_forfeiter().is_none()
            && let Some(winner) = self.winner()
        {
            self.mark_costliest(&mut moves, winner.other());
        }
        moves
    }

    fn graded(&self, ply: usize) -> Option<GradedMove> {
        let &square = self.round.moves().get(ply)?;
        let study = self.study(ply)?;
        let cost = study.cost(square)?;
        let grade = study.grade(square)?;
        Some(GradedMove {
            ply,
            seat: self.round.mover_of(ply),
            cost,
            is_hasty: cost > study.chance_lost(study.of(square)?),
            grade,
            is_checked: study.is_close() || !grade.is_costly(),
        })
    }

    /// If the loser made no blunder, marks their costliest moves, so that the review has something to teach.
    fn mark_costliest(&self, moves: &mut [GradedMove], loser: Seat) {
        let mut theirs: Vec<&mut GradedMove> = moves.iter_mut().filter(|each| each.seat == loser).collect();
        if theirs.iter().any(|each| each.grade == Grade::Blunder && !each.is_hasty) {
            return;
        }
        if theirs.iter().any(|each| each.grade.is_costly()) {
            theirs.retain(|each| !each.is_hasty);
        }
        theirs.retain(|each| !self.studies[each.ply].is_hint(self.round.moves()[each.ply]));
        theirs.sort_by_key(|each| Reverse(each.cost));
        for each in theirs.into_iter().take(COSTLIEST) {
            if Grade::of(each.cost) == Grade::Good {
                each.grade = Grade::Inaccuracy;
                each.is_checked = self.studies[each.ply].is_close();
            }
        }
    }

    /// In per cent: of the chance that guessing would have given up, how much a seat's moves saved. Decided
    /// positions do not count. `None` until the review is done, and for a seat that had no other position.
    pub fn accuracy(&self, seat: Seat) -> Option<u8> {
        if self.progress < 100 {
            return None;
        }
        let mut at_stake = 0;
        let mut saved = 0;
        for (ply, (study, &square)) in self.studies.iter().zip(self.round.moves()).enumerate() {
            if self.round.mover_of(ply) != seat || study.is_decided() {
                continue;
            }
            let lost = |each| usize::from(study.chance_lost(each));
            let by_guessing = study.moves().iter().map(lost).sum::<usize>() / study.moves().len();
            at_stake += by_guessing;
            saved += by_guessing.saturating_sub(lost(study.of(square)?));
        }
        Some((100 * saved + at_stake / 2).checked_div(at_stake)? as u8)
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
        if !self.has_seen_all() {
            return None;
        }
        if let Some(seat) = self.early_forfeiter() {
            return Some(Conclusion::ForfeitedEarly(seat));
        }
        let is_done = self.progress == 100;
        let Some(key) = self.costly_moves().into_iter().find(|each| Some(each.seat) != self.winner()) else {
            return is_done.then_some(Conclusion::NoMistake);
        };
        // A move that is marked only for being among the costliest may yet be overtaken by another.
        let is_certain = is_done || (key.is_checked && Grade::of(key.cost).is_costly());
        is_certain.then_some(Conclusion::KeyMove(key.ply))
    }

    /// The marked moves, the most instructive first and the winner's last.
    fn costly_moves(&self) -> Vec<GradedMove> {
        let mut moves = self.grades();
        moves.retain(|each| each.grade.is_costly());
        // In Ultimate, giving up a proven win comes before any estimated cost. Under solved rules the
        // last mistake comes first, as it decided the round.
        let is_solved = is_solvable(&self.round);
        let winner = self.winner();
        moves.sort_by_key(|each| {
            let let_win_go =
                matches!(self.evaluation(each.ply), Some(Evaluation::Win(_))) && each.cost >= 500;
            let weight = if is_solved { (false, 0) } else { (let_win_go, each.cost) };
            Reverse((Some(each.seat) != winner, !each.is_hasty, each.grade, weight, each.ply))
        });
        moves
    }

    fn winner(&self) -> Option<Seat> {
        match self.round.outcome()? {
            Outcome::Win(seat) => Some(seat),
            Outcome::Draw => None,
        }
    }

    /// The seat that resigned or ran out of time, if it still had a fair chance.
    fn early_forfeiter(&self) -> Option<Seat> {
        let seat = self.round.forfeited()?;
        let last = self.evaluation(self.round.moves().len())?;
        let theirs = if self.round.position().turn() == seat { last } else { last.backed_up() };
        (theirs.chance() > HOPELESS).then_some(seat)
    }

    fn has_seen_all(&self) -> bool {
        self.findings.len() > self.round.moves().len()
    }
}

/// Makes the studies of a line of play agree. Proofs pass forwards, and then every worth passes backwards.
fn joined(mut studies: Vec<Study>, moves: &[Square]) -> Vec<Study> {
    let steps = moves.iter().take(studies.len().saturating_sub(1)).enumerate();
    for (ply, &square) in steps.clone() {
        if let [before, after, ..] = &mut studies[ply..]
            && let Some(played) = before.of(square)
        {
            after.inherit(played);
        }
    }
    for (ply, &square) in steps.rev() {
        if let [before, after, ..] = &mut studies[ply..] {
            before.follow(square, after);
        }
    }
    studies
}
