//! What the guided game shows.

use bee_and_sunflower::rules::{Seat, Square};

use super::{
    Lesson, LessonIntent,
    script::{Exchange, Help, SCRIPT},
};
use crate::page::{
    coach::{CoachView, done, offer, their_move},
    message::say,
    view::{Accent, Control, Headline, Icon, Scene, narration},
};

impl Lesson {
    pub fn view(&self) -> CoachView<LessonIntent> {
        let step = self.round.moves().len() / 2 + 1;
        let detail = say("lesson.detail").with("step", step).with("steps", SCRIPT.len());
        let skip = Control { label: say("lesson.skip"), icon: Icon::CLOSE, ..done(LessonIntent::Leave) };
        let mut view = CoachView {
            headline: Headline {
                seat: Some(Seat::Bee),
                title: say("lesson.end.title"),
                detail,
                festive: true,
            },
            scene: Scene::new(&self.round, self.is_players_turn()),
            narration: Vec::new(),
            message: vec![say("lesson.end.advice")],
            serial: self.refusal.count,
            offer: offer("lesson.play", Icon::PLAY, LessonIntent::Leave),
            controls: vec![
                Control::of(
                    say("button.undo"),
                    Icon::UNDO,
                    (self.progress().0 > 0).then_some(LessonIntent::Undo),
                ),
                self.exchange().map_or(done(LessonIntent::Leave), |_| skip),
            ],
        };
        if let Some(exchange) = self.exchange() {
            (view.headline.title, view.headline.festive, view.offer) = (say(exchange.title), false, None);
            view.message = self.refusal.reason.clone().unwrap_or_else(|| vec![say(exchange.advice)]);
            if self.is_players_turn() {
                view.narration.extend(their_move(&self.round));
                self.point_the_way(&mut view, exchange);
            }
        }
        view
    }

    fn point_the_way(&self, view: &mut CoachView<LessonIntent>, exchange: &Exchange) {
        let is_shown = exchange.help != Help::None || self.missed;
        let Some(square) = Square::try_from(exchange.square).ok().filter(|_| is_shown) else { return };
        view.narration.push(say("hint.square").with("square", narration::square(square)));
        view.scene = view.scene.clone().accent(Accent::Advised, &[square]);

        let mut after = self.round.clone();
        if exchange.help == Help::Destination && after.play(square).is_ok() {
            let boards = narration::open_boards(&after);
            for grid in &mut view.scene.grids {
                grid.cited = grid.place.is_some_and(|place| boards.contains(&place));
            }
        }
    }
}
