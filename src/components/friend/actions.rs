use yew::prelude::*;

use super::link_buttons::LinkButtons;
use crate::{
    components::{action_bar::ActionBar, button::Button, control_button::ControlButton},
    page::{
        Intent,
        friend::{FriendActionsView, MatchIntent, Reply},
        view::Control,
    },
};

#[derive(PartialEq, Properties)]
pub struct FriendActionsProps {
    pub view: FriendActionsView,
    pub is_inviting: bool,
    pub on_intent: Callback<Intent>,
    pub send: Callback<MatchIntent>,
}

/// The bar during a match with a friend. It stays one bar throughout, so its live region does too.
#[component]
pub fn FriendActions(FriendActionsProps { view, is_inviting, on_intent, send }: &FriendActionsProps) -> Html {
    let FriendActionsView { bar, no, yes } = view;
    let button = |control: &Option<Control>| {
        control.clone().map(|control| html! { <ControlButton {control} on_intent={on_intent.clone()} /> })
    };
    let reply = |reply: &Option<Reply>, class: &'static str| {
        reply.clone().map(|Reply { label, icon, input }| {
            let on_press = send.reform(move |()| MatchIntent::Tell(input.clone()));
            html! { <Button key={label.key()} label={label.clone()} {icon} {class} {on_press} /> }
        })
    };
    html! {
        <ActionBar
            narration={bar.narration.clone()}
            message={bar.message.clone()}
            serial={bar.serial}
            way_back={reply(no, "reply").or_else(|| button(&bar.way_back))}
            way_on={button(&bar.way_on)}
            offer={reply(yes, "reply agree").or_else(|| button(&bar.offer))}
        >
            if *is_inviting {
                <LinkButtons send={send.clone()} />
            } else {
                for control in &bar.controls {
                    <div>{ button(control) }</div>
                }
            }
        </ActionBar>
    }
}
