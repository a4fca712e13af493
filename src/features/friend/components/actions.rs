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
    let FriendActionsView { bar, no, yes, controls } = view;
    let button = |control: &Option<Control>| {
        control.clone().map(|control| html! { <ControlButton {control} on_intent={on_intent.clone()} /> })
    };
    let reply = |Control { label, icon, tone, intent }: Control<FriendIntent>, class: &'static str| {
        let on_press = intent.map(|intent| send.reform(move |()| intent.clone()));
        html! { <Button key={label.key()} label={label.clone()} {icon} {tone} {class} {on_press} /> }
    };
    html! {
        <ActionBar
            narration={bar.narration.clone()}
            message={bar.message.clone()}
            serial={bar.serial}
            way_back={no.clone().map(|no| reply(no, "reply")).or_else(|| button(&bar.way_back))}
            way_on={button(&bar.way_on)}
            offer={yes.clone().map(|yes| reply(yes, "reply agree")).or_else(|| button(&bar.offer))}
        >
            if controls.is_empty() {
                for control in &bar.controls {
                    <>{ button(control) }</>
                }
            } else {
                for control in controls {
                    <>{ reply(control.clone(), "") }</>
                }
            }
        </ActionBar>
    }
}
