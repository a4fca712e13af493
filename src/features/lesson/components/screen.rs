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
    pub on_leave: Callback<()>,
}

#[component]
pub fn LessonScreen(LessonScreenProps { runtime, on_leave }: &LessonScreenProps) -> Html {
    let (lesson, send) = use_reducer_with_effects(runtime, Lesson::default);
    use_timeout(lesson.timer(), send.clone());
    let (done, steps) = lesson.progress();
    let on_pick = send.reform(LessonIntent::Pick);
    let on_leave = on_leave.clone();
    let on_intent = Callback::from(move |intent| {
        send.emit(intent);
        if intent == LessonIntent::Leave {
            on_leave.emit(());
        }
    });
    html! {
        <CoachScreen<LessonIntent> view={view(&lesson)} {on_intent} {on_pick}>
            <Trail {done} {steps} />
        </CoachScreen<LessonIntent>>
    }
}
