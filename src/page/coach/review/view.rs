//! What a review shows.

use bee_and_sunflower::{
    coach::{Conclusion, Mistake},
    rules::{Outcome, Seat},
    tournament::Round,
};

use super::{Analysis, Review, ReviewIntent, Step};
use crate::page::{
    coach::{CoachView, done, offer},
    message::{Message, say},
    view::{Accent, Control, Headline, Icon, Scene, narration},
};

/// Who was ahead, from move to move.
#[derive(Clone, PartialEq)]
pub struct Chart {
    /// The bee's chance in per cent, on the empty board and after each move.
    pub chances: Vec<u8>,
    /// How many moves are on the board, and how many were once the mistake had been made.
    pub shown: usize,
    pub turning: Option<usize>,
}

impl Review {
    /// Or, until there is one, how far the engine has come in per cent.
    pub fn chart(&self) -> Result<Chart, u8> {
        match &self.analysis {
            Analysis::Running(reviewer) | Analysis::Stalled(reviewer) => Err(reviewer.progress()),
            Analysis::Done(report) => Ok(Chart {
                chances: report.chances.clone(),
                shown: self.plies(),
                turning: self.mistake().map(|mistake| mistake.ply + 1),
            }),
        }
    }

    /// `way_on` is the table's, so that play can go on straight from here.
    pub fn view(&self, way_on: Option<&Control>) -> CoachView<ReviewIntent> {
        let (plies, round) = (self.plies(), self.round.rewound(self.plies()));
        let step = |key, icon, to: Option<usize>| {
            Control::of(say(key), icon, to.map(Step::After).map(ReviewIntent::Go))
        };
        let steps = [
            step("review.previous", Icon::BACK, plies.checked_sub(1)),
            step("review.next", Icon::FORWARD, (plies < self.round.moves().len()).then_some(plies + 1)),
        ];
        let way_on = way_on
            .map(|on| Control::of(on.label.clone(), on.icon, Some(ReviewIntent::Leave(on.intent.clone()))));
        let mut view = CoachView {
            headline: self.headline(&round),
            scene: Scene::new(&round, self.is_open()),
            narration: Vec::new(),
            message: Vec::new(),
            serial: self.refusal.count,
            offer: None,
            controls: steps.into_iter().chain(way_on).chain([done(ReviewIntent::Leave(None))]).collect(),
        };
        match (&self.analysis, self.step, self.mistake()) {
            (Analysis::Stalled(_), ..) => {
                view.message = vec![say("notice.engine-failed")];
                view.offer = offer("button.retry", Icon::BRING_BACK, ReviewIntent::Retry);
            }
            (_, Step::After(_), mistake) if mistake.is_none_or(|mistake| mistake.ply + 1 != plies) => {
                let opened = || say("review.opened").with("name", self.game.called(round.opener()));
                view.message = vec![narration::last_move(&self.game, &round).unwrap_or_else(opened)];
                view.narration = self.outlook().into_iter().collect();
                view.offer =
                    mistake.and(offer("review.key-move", Icon::MAGNIFIER, ReviewIntent::Go(Step::Verdict)));
            }
            (.., Some(mistake)) => view = self.coach(view, mistake, round),
            (.., None) => view.message = vec![self.acquittal()],
        }
        view.message = self.refusal.reason.clone().unwrap_or(view.message);
        view
    }

    fn headline(&self, round: &Round) -> Headline {
        let title = match self.step {
            Step::Trying | Step::Tried(_) | Step::Shown => say("review.title.trying"),
            _ if round.moves().is_empty() => say("review.title.start"),
            _ => say("review.title.move")
                .with("move", round.moves().len())
                .with("moves", self.round.moves().len()),
        };
        let outlook = self.outlook().unwrap_or_else(|| say("review.harmless"));
        Headline {
            seat: self.is_open().then(|| round.position().turn()),
            title,
            detail: say("review.detail").with("round", self.index + 1).with("outlook", outlook),
            festive: false,
        }
    }

    /// The chart's value at the move on the board, in words.
    fn outlook(&self) -> Option<Message> {
        let report = self.report()?;
        let bee = *report.chances.get(self.plies())?;
        let (seat, chance) = if bee >= 50 { (Seat::Bee, bee) } else { (Seat::Sunflower, 100 - bee) };
        let outlook = match (report.is_exact, chance) {
            (true, 50) => say("review.outlook.draw"),
            (true, _) => say("review.outlook.win"),
            (false, 50) => say("review.outlook.even"),
            (false, _) => say("review.outlook.chance"),
        };
        Some(outlook.with("name", self.game.called(seat)).with("chance", chance))
    }

    /// Marks the mistake, lets the player try again, and only then shows the better move.
    fn coach(
        &self,
        view: CoachView<ReviewIntent>,
        mistake: &Mistake,
        mut round: Round,
    ) -> CoachView<ReviewIntent> {
        let name = self.game.called(self.round.rewound(mistake.ply).position().turn());
        let (tip, scene) = (&mistake.better, view.scene.clone());
        let ring = vec![say("hint.square").with("square", narration::square(tip.square))];
        let (scene, narration, message) = match self.step {
            Step::Verdict | Step::After(_) => (
                scene.accent(Accent::Slip, &round.moves()[mistake.ply..]),
                narration::last_move(&self.game, &round).into_iter().collect(),
                vec![self.harm().with("name", name)],
            ),
            Step::Trying => (scene, Vec::new(), vec![say("review.find").with("name", name)]),
            Step::Shown => (scene.advise(tip), ring, vec![say("review.better"), narration::reason(tip)]),
            Step::Tried(square) if self.is_open() => (
                scene.advise(tip).accent(Accent::Slip, &[square]),
                ring,
                vec![say("review.not-quite"), narration::reason(tip)],
            ),
            Step::Tried(square) => {
                _ = round.play(square);
                let scene = Scene::new(&round, false);
                if square == tip.square {
                    (scene.advise(tip), Vec::new(), vec![say("review.yes"), narration::reason(tip)])
                } else {
                    (scene.accent(Accent::Advised, &[square]), Vec::new(), vec![say("review.as-good")])
                }
            }
        };
        let offer = match self.step {
            Step::Trying => offer("review.show-me", Icon::BULB, ReviewIntent::Go(Step::Shown)),
            _ => offer("coach.try-again", Icon::UNDO, ReviewIntent::Go(Step::Trying)),
        };
        CoachView { scene, narration, message, offer, ..view }
    }

    fn harm(&self) -> Message {
        say(match self.round.outcome() {
            _ if self.report().is_some_and(|report| !report.is_exact) => "review.cost-most",
            Some(Outcome::Draw) => "review.missed-win",
            _ => "review.gave-away",
        })
    }

    /// What there is to say when no move is to blame, or none yet.
    fn acquittal(&self) -> Message {
        match (self.report().map(|report| &report.conclusion), self.round.outcome()) {
            (None, _) => say("review.looking"),
            (Some(&Conclusion::ResignedEarly(seat)), _) => {
                say("review.resigned-early").with("name", self.game.called(seat))
            }
            (_, Some(Outcome::Draw)) => say("review.clean-draw"),
            _ => say("review.clean-win"),
        }
    }
}
