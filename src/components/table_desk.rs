use bee_and_sunflower::Change;
use yew::prelude::*;

use super::{button::Button, desk::Desk};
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

#[derive(PartialEq, Properties)]
struct ControlButtonProps {
    control: Control,
    on_intent: Callback<Intent>,
}

#[component]
fn ControlButton(ControlButtonProps { control, on_intent }: &ControlButtonProps) -> Html {
    let Control { label, icon, tone, intent } = control.clone();
    let repeats = intent == Some(Intent::Change(Change::Undo));
    let on_press = intent.map(|intent| on_intent.reform(move |()| intent.clone()));
    // Keyed, so that the focus never stays on a button that has been given another job.
    html! { <Button key={label.key()} label={label.clone()} {icon} {tone} {repeats} {on_press} /> }
}
