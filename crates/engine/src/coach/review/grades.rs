//! Grades, accuracy and the conclusion, all derived from what each move cost.

use std::cmp::Reverse;

use rules::{Outcome, Seat, Square};
use strum::{IntoStaticStr, VariantArray};

use super::Review;
use crate::{Evaluation, is_solvable};

/// How many moves are marked in a round that was lost by degrees.
const COSTLIEST: usize = 3;
/// In thousandths: the cost at which a move scores no accuracy at all.
const WORTHLESS: u16 = 250;
/// In thousandths: the chance at or below which it is reasonable to resign.
const HOPELESS: u16 = 250;

/// How good a move was, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Grade {
    /// It cost less than one point in a hundred.
    Excellent,
    /// Less than five.
    Good,
    /// Less than ten.
    Inaccuracy,
    /// Less than twenty.
    Mistake,
    /// Twenty or more.
    Blunder,
}

impl Grade {
    /// For a cost in thousandths.
    pub fn of(cost: u16) -> Self {
        match cost {
            ..10 => Self::Excellent,
            10..50 => Self::Good,
            50..100 => Self::Inaccuracy,
            100..200 => Self::Mistake,
            200.. => Self::Blunder,
        }
    }

    /// Whether the move is marked, and worth trying again.
    pub fn is_costly(self) -> bool {
        self >= Self::Inaccuracy
    }

    /// The key of its name.
    pub fn word(self) -> &'static str {
        self.into()
    }
}

/// A move of the round, and what the review makes of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GradedMove {
    /// How many moves came before it.
    pub ply: usize,
    /// Who made it.
    pub seat: Seat,
    /// In thousandths of a chance.
    pub cost: u16,
    /// It gave up little or no chance, but lost the round sooner than it had to.
    pub is_hasty: bool,
    /// By its cost, or as one of the loser's costliest.
    pub grade: Grade,
    /// Whether its position has been studied, and not only glanced at.
    pub is_studied: bool,
}

/// The first thing to say about a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    /// The move at this ply is the one to learn from.
    KeyMove(usize),
    /// This seat resigned with a fair chance left.
    ResignedEarly(Seat),
    /// No move is marked, but for the winner's.
    NoMistake,
}

impl Review {
    /// The round's moves, from the first and as far as they have been judged.
    pub fn grades(&self) -> Vec<GradedMove> {
        let mut moves: Vec<GradedMove> = (0..).map_while(|ply| self.graded(ply)).collect();
        let loser =
            self.winner().map(Seat::other).filter(|_| self.has_glanced() && self.early_resigner().is_none());
        let mut theirs: Vec<&mut GradedMove> =
            moves.iter_mut().filter(|each| Some(each.seat) == loser).collect();
        // A round that was lost by degrees still has something to teach.
        if theirs.iter().all(|each| each.is_hasty || each.grade < Grade::Blunder) {
            let has_marks = theirs.iter().any(|each| each.grade.is_costly());
            theirs.retain(|each| !(has_marks && each.is_hasty));
            theirs.sort_by_key(|each| Reverse(each.cost));
            for each in theirs.into_iter().take(COSTLIEST).filter(|each| each.grade == Grade::Good) {
                each.grade = Grade::Inaccuracy;
            }
        }
        moves
    }

    fn graded(&self, ply: usize) -> Option<GradedMove> {
        let (&square, seat) = (self.round.moves().get(ply)?, self.round.mover_of(ply));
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
        let own = self.grades().into_iter().filter(|each| each.seat == seat);
        let scores: Vec<usize> = own.map(|each| WORTHLESS.saturating_sub(each.cost).into()).collect();
        let most = scores.len() * usize::from(WORTHLESS);
        let accuracy = (100 * scores.iter().sum::<usize>() + most / 2).checked_div(most)?;
        (self.progress() == 100).then_some(accuracy as u8)
    }

    /// Whether a move would have put right the mistake at a ply. `None` until that is studied.
    pub fn is_remedy(&self, ply: usize, square: Square) -> Option<bool> {
        let study = self.study(ply)?;
        let (tried, played) = (study.cost(square)?, study.cost(*self.round.moves().get(ply)?)?);
        Some(!Grade::of(tried).is_costly() && 2 * tried <= played)
    }

    /// `None` until enough is known. It need not wait for the whole review.
    pub fn conclusion(&self) -> Option<Conclusion> {
        match (self.has_glanced().then(|| self.early_resigner())?, self.suspects().first()) {
            (Some(seat), _) => Some(Conclusion::ResignedEarly(seat)),
            (None, Some(&ply)) => {
                // Which small costs are the largest is known only at the end.
                let GradedMove { grade, is_studied, .. } = self.graded(ply)?;
                (is_studied && grade.is_costly() || self.progress() == 100)
                    .then_some(Conclusion::KeyMove(ply))
            }
            (None, None) => (self.progress() == 100).then_some(Conclusion::NoMistake),
        }
    }

    /// The plies of the marked moves, the most telling first. The winner's were paid back, and are left out.
    pub(super) fn suspects(&self) -> Vec<usize> {
        let mut moves = self.grades();
        moves.retain(|each| each.grade.is_costly() && Some(each.seat) != self.winner());
        // A proven win that was let go is surer than any estimate. Where all is known, the last
        // mistake is the one that counted.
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

    fn early_resigner(&self) -> Option<Seat> {
        let (seat, last) = (self.round.resigned()?, self.evaluation(self.round.moves().len())?);
        let theirs = if self.round.position().turn() == seat { last } else { last.backed_up() };
        (theirs.chance() > HOPELESS).then_some(seat)
    }
}
