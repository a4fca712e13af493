//! What the analysis board asks of the engine, and what it does with the answers.

use engine::coach::{AnalysisRequest, Conclusion, Finding, Job, Request, Response, Study};

use super::{Activity, Analysis, ReviewIntent};
use crate::{coach::REPLY_PAUSE, table::Cue};

/// A request under way. It is not cancelled when the player moves to another position, because cancelling
/// restarts the worker.
#[derive(Clone)]
pub struct OpenQuestion {
    request: AnalysisRequest,
    /// The position that it is about: none for one of the side line.
    ply: Option<usize>,
}

/// What the engine should be working on.
pub fn request(analysis: &Analysis) -> Option<AnalysisRequest> {
    Some(analysis.question.as_ref()?.request.clone())
}

/// The computer's move, while it is its turn.
pub fn reply_request(analysis: &Analysis) -> Option<Request> {
    let Activity::Playing { computer, reply: None } = analysis.activity else { return None };
    let round = analysis.board();
    let is_due = !analysis.stalled && round.outcome().is_none() && round.position().turn() == computer;
    let seed = analysis.seed.wrapping_add(round.moves().len() as u64);
    is_due.then(|| Request::new(Job::Move(analysis.material.strength), &round, seed))
}

pub fn timer(analysis: &Analysis) -> Option<(u32, ReviewIntent)> {
    matches!(analysis.activity, Activity::Playing { reply: Some(_), .. })
        .then_some((REPLY_PAUSE, ReviewIntent::PlayReply))
}

/// Chooses the next request, if none is under way. A side line on the board comes first.
pub(super) fn ask(analysis: &mut Analysis) {
    if analysis.question.is_some()
        || analysis.stalled
        || matches!(analysis.activity, Activity::Playing { .. })
    {
        return;
    }
    analysis.question = match side_request(analysis) {
        Some((_, request)) => Some(OpenQuestion { request, ply: None }),
        None => analysis.review.next_request().map(|(ply, request)| OpenQuestion { request, ply: Some(ply) }),
    };
}

/// The side line's position on the board is studied for its best moves, and the one before to grade the last move.
/// Each is named by how many of the side line's moves lead to it.
fn side_request(analysis: &Analysis) -> Option<(usize, AnalysisRequest)> {
    let shown = analysis.side_line.shown();
    let moves = (shown.saturating_sub(1).max(1)..=shown).find(|&moves| analysis.study(moves).is_none())?;
    Some((moves, AnalysisRequest::close_look(&analysis.line(moves))))
}

fn take_side_study(analysis: &mut Analysis, request: &AnalysisRequest, mut study: Study) {
    let Some((moves, wanted)) = side_request(analysis) else { return };
    if wanted != *request {
        return;
    }
    if let Some(square) = analysis.side_line.squares().nth(moves - 1)
        && let Some(led_here) = analysis.study(moves - 1).and_then(|before| before.of(square))
    {
        study.inherit(led_here);
    }
    analysis.side_line.set_study(moves, study);
}

pub(super) fn take_finding(analysis: &mut Analysis, request: &AnalysisRequest, finding: Option<Finding>) {
    let Some(question) = analysis.question.take_if(|question| question.request == *request) else { return };
    match (finding, question.ply) {
        (Some(Finding::Study(study)), Some(ply)) => analysis.review.accept(ply, study),
        (Some(Finding::Study(study)), None) => take_side_study(analysis, request, study),
        _ => analysis.stalled = true,
    }
    if analysis.activity == Activity::Opening
        && analysis.review.round().outcome().is_some()
        && let Some(Conclusion::KeyMove(ply)) = analysis.review.conclusion()
    {
        analysis.refusal.clear();
        analysis.go(ply + 1, Activity::Browsing);
    }
}

pub(super) fn take_reply(analysis: &mut Analysis, request: &Request, response: Option<Response>) {
    if reply_request(analysis).as_ref() == Some(request) {
        match (response, &mut analysis.activity) {
            (Some(Response::Move { square, .. }), Activity::Playing { reply, .. }) => *reply = Some(square),
            _ => analysis.stalled = true,
        }
    }
}

pub(super) fn play_reply(analysis: &mut Analysis) -> Option<Cue> {
    let Activity::Playing { computer, reply: Some(square) } = analysis.activity else { return None };
    analysis.activity = Activity::Playing { computer, reply: None };
    analysis.board().play(square).ok()?;
    analysis.side_line.play(square);
    Some(Cue::Mark(computer))
}
