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
    is_due.then(|| Request::new(Job::Move(analysis.material.level), &round, seed))
}

pub fn timer(analysis: &Analysis) -> Option<(u32, ReviewIntent)> {
    matches!(analysis.activity, Activity::Playing { reply: Some(_), .. })
        .then_some((REPLY_PAUSE, ReviewIntent::PlayReply))
}

/// Chooses the next request, if none is under way. The position on the board comes first.
pub(super) fn ask(analysis: &mut Analysis) {
    if analysis.question.is_some()
        || analysis.stalled
        || matches!(analysis.activity, Activity::Playing { .. })
    {
        return;
    }
    let urgent = if analysis.activity == Activity::Opening {
        vec![]
    } else {
        vec![analysis.ply.saturating_sub(1), analysis.ply]
    };
    analysis.question =
        side_request(analysis).map(|(_, request)| OpenQuestion { request, ply: None }).or_else(|| {
            analysis
                .review
                .next_request(&urgent)
                .map(|(ply, request)| OpenQuestion { request, ply: Some(ply) })
        });
}

/// The side line's last position is studied for its best moves, and the one before to grade the last move.
fn side_request(analysis: &Analysis) -> Option<(usize, AnalysisRequest)> {
    let mut latest = analysis.side_line.iter().enumerate().rev().take(2);
    latest.find_map(|(index, (_, study))| Some((index, study.next_request(&analysis.line(index + 1))?)))
}

pub(super) fn take_finding(analysis: &mut Analysis, request: &AnalysisRequest, finding: Option<Finding>) {
    let Some(question) = analysis.question.take_if(|question| question.request == *request) else { return };
    match (finding, question.ply) {
        (None, _) => analysis.stalled = true,
        (Some(finding), Some(ply)) => analysis.review.accept(ply, finding),
        (Some(Finding::Appraisal(appraisal)), None) => {
            if let Some((index, _)) = side_request(analysis).filter(|(_, wanted)| wanted == request) {
                analysis.side_line[index].1.accept(appraisal);
            }
        }
        (Some(_), None) => {}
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
    let mut round = analysis.board();
    round.play(square).ok()?;
    analysis.side_line.push((square, Study::new(&round)));
    Some(Cue::Mark(computer))
}
