use yew::prelude::*;

use super::{control_button::ControlButton, desk::Desk};
use crate::page::{
    Intent,
    view::{Control, DeskView},
};

#[derive(PartialEq, Properties)]
pub struct TableDeskProps {
    pub view: DeskView,
    pub on_intent: Callback<Intent>,
}

/// The desk during a tournament.
#[component]
pub fn TableDesk(TableDeskProps { view, on_intent }: &TableDeskProps) -> Html {
    let button = |control: &Option<Control>| {
        control.clone().map(|control| html! { <ControlButton {control} on_intent={on_intent.clone()} /> })
    };
    html! {
        <Desk
            narration={view.narration.clone()}
            message={view.message.clone()}
            serial={view.serial}
            way_back={button(&view.way_back)}
            way_on={button(&view.way_on)}
            offer={button(&view.offer)}
        >
            for control in &view.controls {
                <div>{ button(control) }</div>
            }
        </Desk>
    }
}
