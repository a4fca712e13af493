use yew::prelude::*;

use crate::{
    components::{dialog::Modal, text::Text},
    words::{Message, say},
};

#[derive(PartialEq, Properties)]
pub struct LinkProblemProps {
    pub problem: Message,
    pub on_close: Callback<()>,
}

/// Says why a friend's link did not open.
#[component]
pub fn LinkProblem(LinkProblemProps { problem, on_close }: &LinkProblemProps) -> Html {
    html! {
        <Modal title={say("join.title")} class="join" on_close={on_close.clone()}>
            <p role="alert"><Text of={problem.clone()} /></p>
        </Modal>
    }
}
