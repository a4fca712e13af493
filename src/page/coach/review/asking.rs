//! What the analysis board asks of the engine, and what it does with the answers.

use bee_and_sunflower::coach::{AnalysisRequest, Conclusion, Finding, Job, Request, Response, Study};

use super::{Activity, Analysis, ReviewIntent};
use crate::page::{Cue, coach::REPLY_PAUSE};

/// A request under way. It stands until it is answered, however the player moves about meanwhile,
/// as withdrawing one costs a new worker.
#[derive(Clone)]
pub struct Asked {
    request: AnalysisRequest,
    /// The position that it is about: none for one of the side line.
    ply: Option<usize>,
}

impl Analysis {
    /// What the engine should be working on.
    pub fn request(&self) -> Option<AnalysisRequest> {
        Some(self.question.as_ref()?.request.clone())
    }

    /// The computer's move, while it is its turn.
    pub fn reply_request(&self) -> Option<Request> {
        let Activity::Playing { computer, reply: None } = self.activity else { return None };
        let round = self.board();
        let is_due = !self.stalled && round.outcome().is_none() && round.position().turn() == computer;
        let seed = self.seed.wrapping_add(round.moves().len() as u64);
        is_due.then(|| Request::new(Job::Move(self.material.level), &round, seed))
    }

    pub fn timer(&self) -> Option<(u32, ReviewIntent)> {
        matches!(self.activity, Activity::Playing { reply: Some(_), .. })
            .then_some((REPLY_PAUSE, ReviewIntent::PlayReply))
    }

    /// Puts the next question, if none stands. What is on the board comes first.
    pub(super) fn ask(&mut self) {
        if self.question.is_some() || self.stalled || matches!(self.activity, Activity::Playing { .. }) {
            return;
        }
        let urgent = if self.activity == Activity::Opening {
            vec![]
        } else {
            vec![self.ply.saturating_sub(1), self.ply]
        };
        self.question = self.side_request().map(|(_, request)| Asked { request, ply: None }).or_else(|| {
            self.review.next_request(&urgent).map(|(ply, request)| Asked { request, ply: Some(ply) })
        });
    }

    /// The side line's last position is studied for its best moves, and the one before to grade the last move.
    fn side_request(&self) -> Option<(usize, AnalysisRequest)> {
        let mut latest = self.side_line.iter().enumerate().rev().take(2);
        latest.find_map(|(index, (_, study))| Some((index, study.next_request(&self.line(index + 1))?)))
    }

    pub(super) fn take_finding(&mut self, request: &AnalysisRequest, finding: Option<Finding>) {
        let Some(question) = self.question.take_if(|question| question.request == *request) else { return };
        match (finding, question.ply) {
            (None, _) => self.stalled = true,
            (Some(finding), Some(ply)) => self.review.accept(ply, finding),
            (Some(Finding::Appraisal(appraisal)), None) => {
                if let Some((index, _)) = self.side_request().filter(|(_, wanted)| wanted == request) {
                    self.side_line[index].1.accept(appraisal);
                }
            }
            (Some(_), None) => {}
        }
        if self.activity == Activity::Opening
            && self.review.round().outcome().is_some()
            && let Some(Conclusion::KeyMove(ply)) = self.review.conclusion()
        {
            self.refusal.clear();
            self.go(ply + 1, Activity::Browsing);
        }
    }

    pub(super) fn take_reply(&mut self, request: &Request, response: Option<Response>) {
        if self.reply_request().as_ref() == Some(request) {
            match (response, &mut self.activity) {
                (Some(Response::Move { square, .. }), Activity::Playing { reply, .. }) => {
                    *reply = Some(square)
                }
                _ => self.stalled = true,
            }
        }
    }

    pub(super) fn play_reply(&mut self) -> Option<Cue> {
        let Activity::Playing { computer, reply: Some(square) } = self.activity else { return None };
        self.activity = Activity::Playing { computer, reply: None };
        let mut round = self.board();
        round.play(square).ok()?;
        self.side_line.push((square, Study::new(&round)));
        Some(Cue::Mark(computer))
    }
}
