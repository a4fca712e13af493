//! What the guided game shows.

use rules::{Seat, Square};

use super::{
    Lesson, LessonIntent,
    script::{Help, LessonStep, SCRIPT},
};
use crate::{
    coach::{CoachView, done, offer, their_move},
    table::view::{Accent, Control, Headline, Icon, Scene, narration},
    words::say,
};

pub fn view(lesson: &Lesson) -> CoachView<LessonIntent> {
    let step = lesson.round.moves().len() / 2 + 1;
    let detail = say("lesson.detail").with("step", step).with("steps", SCRIPT.len());
    let skip = Control { label: say("lesson.skip"), icon: Icon::CLOSE, ..done(LessonIntent::Leave) };
    let mut view = CoachView {
        headline: Headline { seat: Some(Seat::Bee), title: say("lesson.end.title"), detail, festive: true },
        scene: Scene::new(&lesson.round, lesson.is_players_turn()),
        narration: Vec::new(),
        message: vec![say("lesson.end.advice")],
        serial: lesson.refusal.count,
        offer: offer("lesson.play", Icon::PLAY, LessonIntent::Leave),
        controls: vec![
            Control::of(
                say("button.undo"),
                Icon::UNDO,
                (lesson.progress().0 > 0).then_some(LessonIntent::Undo),
            ),
            lesson.exchange().map_or(done(LessonIntent::Leave), |_| skip),
        ],
    };
    if let Some(exchange) = lesson.exchange() {
        (view.headline.title, view.headline.festive, view.offer) = (say(exchange.title), false, None);
        view.message = lesson.refusal.reason.clone().unwrap_or_else(|| vec![say(exchange.advice)]);
        if lesson.is_players_turn() {
            view.narration.extend(their_move(&lesson.round));
            point_the_way(lesson, &mut view, exchange);
        }
    }
    view
}

fn point_the_way(lesson: &Lesson, view: &mut CoachView<LessonIntent>, exchange: &LessonStep) {
    let is_shown = exchange.help != Help::None || lesson.missed;
    let Some(square) = Square::try_from(exchange.square).ok().filter(|_| is_shown) else { return };
    view.narration.push(say("hint.square").with("square", narration::square(square)));
    view.scene = view.scene.clone().accent(Accent::Advised, &[square]);

    let mut after = lesson.round.clone();
    if exchange.help == Help::Destination && after.play(square).is_ok() {
        let boards = narration::open_boards(&after);
        for grid in &mut view.scene.grids {
            grid.cited = grid.place.is_some_and(|place| boards.contains(&place));
        }
    }
}
