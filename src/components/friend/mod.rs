use std::rc::Rc;

use bee_and_sunflower::Game;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct FriendDeskProps {
    pub game: Rc<Game>, pub view: crate::page::view::DeskView,
}

#[component]
pub fn FriendDesk(props: &FriendDeskProps) -> Html {
    let runtime = super::hooks::use_runtime();
    let _ = (props, &runtime);
    html! { <super::table_desk::TableDesk view={props.view.clone()} on_intent={runtime.send} /> }
}

#[derive(PartialEq, Properties)]
pub struct JoinDialogProps {
    pub game: Rc<Game>, pub invitation: Rc<str>,
}

#[component]
pub fn JoinDialog(props: &JoinDialogProps) -> Html {
    let runtime = super::hooks::use_runtime();
    let _ = (props, &runtime);
    Html::default()
}
