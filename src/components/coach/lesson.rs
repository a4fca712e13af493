use yew::prelude::*;

use super::{hooks::use_coach, screen::CoachScreen, trail::Trail};
use crate::{
    components::hooks::use_timeout,
    page::coach::lesson::{self, Lesson, LessonIntent},
};

#[component]
pub fn LessonScreen() -> Html {
    let (lesson, send) = use_coach(Lesson::default, None);
    use_timeout(lesson.timer(), send.clone());
    let (done, steps) = lesson.progress();
    html! {
        <CoachScreen<LessonIntent> view={lesson::view(&lesson)} on_intent={send.clone()} on_pick={send.reform(LessonIntent::Pick)}>
            <Trail {done} {steps} />
        </CoachScreen<LessonIntent>>
    }
}
