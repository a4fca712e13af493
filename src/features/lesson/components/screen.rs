use yew::prelude::*;

use super::trail::Trail;
use crate::{
    coach::screen::CoachScreen,
    features::lesson::{Lesson, LessonIntent, view},
    hooks::use_timeout,
    reducer::use_reducer_with_effects,
    table::Runtime,
};

#[derive(PartialEq, Properties)]
pub struct LessonScreenProps {
    pub runtime: Runtime,
}

#[component]
pub fn LessonScreen(LessonScreenProps { runtime }: &LessonScreenProps) -> Html {
    let (lesson, send) = use_reducer_with_effects(runtime, Lesson::default);
    use_timeout(lesson.timer(), send.clone());
    let (done, steps) = lesson.progress();
    html! {
        <CoachScreen<LessonIntent> view={view(&lesson)} on_intent={send.clone()} on_pick={send.reform(LessonIntent::Pick)}>
            <Trail {done} {steps} />
        </CoachScreen<LessonIntent>>
    }
}
