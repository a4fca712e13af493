use std::rc::Rc;

use bee_and_sunflower::Game;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct LessonScreenProps {
    pub game: Rc<Game>,
}

#[component]
pub fn LessonScreen(props: &LessonScreenProps) -> Html {
    let runtime = super::hooks::use_runtime();
    let _ = (props, &runtime);
    Html::default()
}

#[derive(PartialEq, Properties)]
pub struct PuzzleScreenProps {
    pub game: Rc<Game>,
}

#[component]
pub fn PuzzleScreen(props: &PuzzleScreenProps) -> Html {
    let runtime = super::hooks::use_runtime();
    let _ = (props, &runtime);
    Html::default()
}

#[derive(PartialEq, Properties)]
pub struct ReviewScreenProps {
    pub game: Rc<Game>,
}

#[component]
pub fn ReviewScreen(props: &ReviewScreenProps) -> Html {
    let runtime = super::hooks::use_runtime();
    let _ = (props, &runtime);
    Html::default()
}
