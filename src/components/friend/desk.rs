use yew::prelude::*;

use super::link_buttons::LinkButtons;
use crate::{
    components::{button::Button, control_button::ControlButton, desk::Desk},
    page::{
        Intent,
        friend::{FriendDeskView, MatchIntent, Reply},
        view::Control,
    },
};

#[derive(PartialEq, Properties)]
pub struct FriendDeskProps {
    pub view: FriendDeskView,
    pub is_inviting: bool,
    pub on_intent: Callback<Intent>,
    pub send: Callback<MatchIntent>,
}

/// The desk during a match with a friend. It stays one desk throughout, so its live region does too.
#[component]
pub fn FriendDesk(FriendDeskProps { view, is_inviting, on_intent, send }: &FriendDeskProps) -> Html {
    let FriendDeskView { desk, no, yes } = view;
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
        <Desk
            narration={desk.narration.clone()}
            message={desk.message.clone()}
            serial={desk.serial}
            way_back={reply(no, "reply").or_else(|| button(&desk.way_back))}
            way_on={button(&desk.way_on)}
            offer={reply(yes, "reply agree").or_else(|| button(&desk.offer))}
        >
            if *is_inviting {
                <LinkButtons send={send.clone()} />
            } else {
                for control in &desk.controls {
                    <div>{ button(control) }</div>
                }
            }
        </Desk>
    }
}
