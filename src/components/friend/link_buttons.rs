use yew::prelude::*;

use crate::{
    browser::share,
    components::button::Button,
    page::{
        friend::MatchIntent,
        message::say,
        view::{Icon, Tone},
    },
};

const COPY: Icon = Icon("M9 9h11v11H9zM5 15H4V4h11v1");
const SHARE: Icon = Icon("M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2");
const BOARD: Icon = Icon("M9 4v16m6-16v16M4 9h16M4 15h16");

#[derive(PartialEq, Properties)]
pub struct LinkButtonsProps {
    pub send: Callback<MatchIntent>,
}

/// The row of controls, while the invitation shows.
#[component]
pub fn LinkButtons(LinkButtonsProps { send }: &LinkButtonsProps) -> Html {
    html! {
        <>
            <div><Button label={say("friend.copy")} icon={COPY} tone={Tone::Primary} on_press={send.reform(|()| MatchIntent::Copy)} /></div>
            if share::has_sheet() {
                <div><Button label={say("friend.share")} icon={SHARE} on_press={send.reform(|()| MatchIntent::Share)} /></div>
            }
            <div><Button label={say("friend.show-board")} icon={BOARD} on_press={send.reform(|()| MatchIntent::ShowInvitation(false))} /></div>
        </>
    }
}
