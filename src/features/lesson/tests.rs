use rules::Seat;

use super::{Lesson, LessonIntent, view};
use crate::{
    coach::{
        CoachEffect,
        testing::{REFUSED, Seen, lasting, square},
    },
    reducer::Reducer,
    table::view::Accent,
};

fn play(lesson: &mut Lesson, number: u8) -> Vec<CoachEffect> {
    let effects = lesson.reduce(LessonIntent::Pick(square(number)));
    if let Some((_, reply)) = lesson.timer() {
        lesson.reduce(reply);
    }
    effects
}

#[test]
fn the_rings_lead_to_a_win_and_the_words_fit_the_board() {
    let (mut lesson, mut effects, mut ringless) = (Lesson::default(), Vec::new(), 0);
    for _ in 0..9 {
        let shown = view(&lesson);
        let open = shown.scene.grids.iter().filter(|grid| grid.open_to.is_some()).count();
        assert!(open > 1 || !shown.said().contains("you may play in any"));
        if shown.accented(Accent::Advised).is_empty() {
            ringless += 1;
            assert!(play(&mut lesson, shown.playable()[0].into()) == REFUSED);
        }
        let ring = view(&lesson).accented(Accent::Advised)[0];
        effects.extend(lasting(play(&mut lesson, ring)));
    }
    let end = view(&lesson);
    assert_eq!(
        (end.title().as_str(), end.scene.winner, ringless),
        ("You know Ultimate!", Some(Seat::Bee), 2)
    );
    assert!(effects == [CoachEffect::Guided]);
}

#[test]
fn another_square_is_told_apart_from_one_that_the_rules_forbid() {
    let mut lesson = Lesson::default();
    play(&mut lesson, 51);
    for (number, words) in [(59, "would allow that"), (99, "Play in the centre board"), (51, "taken")] {
        assert!(play(&mut lesson, number) == REFUSED);
        assert!(view(&lesson).said().contains(words), "{number}");
    }
    assert_eq!(view(&lesson).marks(), 2);
}

#[test]
fn undo_goes_back_one_step_even_before_the_reply() {
    let mut lesson = Lesson::default();
    play(&mut lesson, 51);
    lesson.reduce(LessonIntent::Pick(square(52)));
    assert!(lesson.reduce(LessonIntent::Pick(square(25))).is_empty());
    for marks in [2, 0] {
        lesson.reduce(LessonIntent::Undo);
        lesson.reduce(LessonIntent::Reply);
        assert_eq!(view(&lesson).marks(), marks);
    }
    assert!(lesson.reduce(LessonIntent::Leave) == [CoachEffect::Guided]);
}
