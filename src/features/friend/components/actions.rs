use yew::prelude::*;

use crate::{
    components::{action_bar::ActionBar, button::Button, control_button::ControlButton},
    features::friend::{FriendActionsView, FriendIntent},
    table::{Intent, view::Control},
};

#[derive(PartialEq, Properties)]
pub struct FriendActionsProps {
    pub view: FriendActionsView,
    pub on_intent: Callback<Intent>,
    pub send: Callback<FriendIntent>,
}

/// The bar during a game with a friend. It is never replaced, so that its live region keeps announcing.
#[component]
pub fn FriendActions(FriendActionsProps { view, on_intent, send }: &FriendActionsProps) -> Html {
    let FriendActionsView { bar, no, yes, controls, send: step } = view;
    let button = |control: &Option<Control>| {
        control.clone().map(|control| html! { <ControlButton {control} on_intent={on_intent.clone()} /> })
    };
    let own_button = |control: &Control<FriendIntent>, sends: bool| {
        let Control { label, icon, tone, intent } = control.clone();
        let on_press = intent.map(|intent| send.reform(move |()| intent.clone()));
        html! { <Button key={label.key()} label={label.clone()} {icon} {tone} {sends} {on_press} /> }
    };
    let way_on = html! {
        <>
            <>{ button(&bar.way_on) }</>
            <>
                for control in controls.iter().chain(no).chain(yes) {
                    { own_button(control, false) }
                }
            </>
            <>{ step.as_ref().map(|control| own_button(control, true)) }</>
        </>
    };
    html! {
        <ActionBar
            narration={bar.narration.clone()}
            message={bar.message.clone()}
            serial={bar.serial}
            way_back={button(&bar.way_back)}
            {way_on}
            offer={button(&bar.offer)}
        >
            for control in &bar.controls {
                <>{ button(control) }</>
            }
        </ActionBar>
    }
}
