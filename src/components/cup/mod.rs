use std::rc::Rc;

use bee_and_sunflower::Game;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct BracketDialogProps {
    pub game: Rc<Game>,
}

#[component]
pub fn BracketDialog(props: &BracketDialogProps) -> Html {
    let runtime = super::hooks::use_runtime();
    let _ = (props, &runtime);
    Html::default()
}

#[derive(PartialEq, Properties)]
pub struct CupDeskProps {
    pub game: Rc<Game>, pub view: crate::page::view::DeskView,
}

#[component]
pub fn CupDesk(props: &CupDeskProps) -> Html {
    let runtime = super::hooks::use_runtime();
    let _ = (props, &runtime);
    html! { <super::table_desk::TableDesk view={props.view.clone()} on_intent={runtime.send} /> }
}

#[derive(PartialEq, Properties)]
pub struct EntrantsProps {
    pub game: Rc<Game>, pub list: AttrValue, pub invalid: bool, pub on_change: Callback<String>,
}

#[component]
pub fn Entrants(props: &EntrantsProps) -> Html {
    let runtime = super::hooks::use_runtime();
    let _ = (props, &runtime);
    Html::default()
}
pub fn entrants_error(_: &bee_and_sunflower::EntrantsError) -> crate::page::sentence::Sentence { crate::page::sentence::say("refusal.not-now") }
