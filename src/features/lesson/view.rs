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
    let number = lesson.round.moves().len() / 2 + 1;
    let detail = say("lesson.detail").with("step", number).with("steps", SCRIPT.len());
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
            lesson.step().map_or(done(LessonIntent::Leave), |_| skip),
        ],
    };
    if let Some(step) = lesson.step() {
        view.headline.title = say(step.title);
        view.headline.festive = false;
        view.offer = None;
        view.message = lesson.refusal.reason.clone().unwrap_or_else(|| vec![say(step.advice)]);
        if lesson.is_players_turn() {
            view.narration.extend(their_move(&lesson.round));
            point_the_way(lesson, &mut view, step);
        }
    }
    view
}

fn point_the_way(lesson: &Lesson, view: &mut CoachView<LessonIntent>, step: &LessonStep) {
    if step.help == Help::None && !lesson.missed {
        return;
    }
    let Ok(square) = Square::try_from(step.square) else { return };
    view.narration.push(say("hint.square").with("square", narration::square(square)));
    view.scene = view.scene.clone().accent(Accent::Advised, &[square]);

    let mut after = lesson.round.clone();
    if step.help == Help::Destination && after.play(square).is_ok() {
        let boards = narration::open_boards(&after);
        for grid in &mut view.scene.grids {
            grid.cited = grid.place.is_some_and(|place| boards.contains(&place));
        }
    }
}
