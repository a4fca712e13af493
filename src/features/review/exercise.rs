//! `Try again`: looking for a better move than each of a player's mistakes.

use engine::coach::{Consequence, GradedMove};
use rules::{Round, Square};

use super::{
    Analysis, ReviewIntent,
    view::{ReviewView, blame},
};
use crate::{
    coach::offer,
    table::view::{Accent, Control, Icon, narration},
    words::say,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Attempt {
    Open,
    Missed(Square),
    /// The better move is drawn, for someone who has given up looking.
    Shown,
    /// The side line holds a move that is good enough.
    Found,
}

/// The better move is kept back until it is found or asked for.
pub(super) fn show_attempt(analysis: &Analysis, view: &mut ReviewView, round: &Round, attempt: Attempt) {
    let Some(study) = analysis.review.study(analysis.ply) else { return };
    let Some(best) = study.best() else { return };
    view.offer = offer("review.show-me", Icon::BULB, ReviewIntent::ShowMe);
    match attempt {
        Attempt::Open => {
            view.message = vec![say("review.find").with("name", analysis.name(round.position().turn()))]
        }
        Attempt::Missed(square) => {
            view.message = vec![say("review.not-quite")];
            blame(view, square, Consequence::of(round, square, study));
        }
        Attempt::Shown => {
            view.narration = vec![say("hint.square").with("square", narration::square(best.square))];
            view.message = vec![say("review.better"), narration::reason(&best)];
            view.scene = view.scene.clone().advise(&best);
            view.offer = next_try(analysis);
        }
        Attempt::Found => {
            let Some(&square) = round.moves().last() else { return };
            let praise = if square == best.square { narration::reason(&best) } else { say("review.as-good") };
            view.message = vec![say("review.yes"), praise];
            view.scene = view.scene.clone().accent(Accent::Advised, &[square]);
            view.offer = next_try(analysis);
        }
    }
}

/// The costly moves of the seat whose mistake is being tried.
pub(super) fn mistakes(analysis: &Analysis) -> Vec<GradedMove> {
    let is_theirs = |each: &GradedMove| each.seat == analysis.mover_of(analysis.ply);
    let grades = analysis.review.grades().into_iter().filter(is_theirs);
    grades.filter(|each| each.ply == analysis.ply || each.is_checked && each.grade.is_costly()).collect()
}

/// On to the seat's next mistake that is not put right yet, going round from the last to the first.
fn next_try(analysis: &Analysis) -> Option<Control<ReviewIntent>> {
    let open = mistakes(analysis).into_iter().map(|each| each.ply);
    match open
        .filter(|ply| *ply != analysis.ply && !analysis.mended.contains(ply))
        .min_by_key(|&ply| (ply < analysis.ply, ply))
    {
        Some(ply) => offer("review.next-mistake", Icon::FORWARD, ReviewIntent::Try(ply)),
        None => offer("coach.try-again", Icon::UNDO, ReviewIntent::Try(analysis.ply)),
    }
}
