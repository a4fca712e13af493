use yew::prelude::*;

use super::{button::Button, text::Text};
use crate::{
    table::{Notice, view::Icon},
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct NoticesProps {
    pub notices: Vec<Notice>,
    pub on_accept: Callback<Notice>,
    pub on_dismiss: Callback<Notice>,
}

#[component]
pub fn Notices(NoticesProps { notices, on_accept, on_dismiss }: &NoticesProps) -> Html {
    html! {
        <div class="notices" role="alert">
            for notice in notices.iter().copied() {
                <div class="notice">
                    <p><Text of={notice.message()} /></p>
                    if let Some(label) = notice.offer() {
                        <Button {label} on_press={on_accept.reform(move |()| notice)} />
                    }
                    if notice.can_be_dismissed() {
                        <Button
                            label={say("button.dismiss")}
                            icon={Icon::CLOSE}
                            class="icon-only"
                            on_press={on_dismiss.reform(move |()| notice)}
                        />
                    }
                </div>
            }
        </div>
    }
}
