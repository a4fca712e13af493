use yew::prelude::*;

use super::{button::Button, text::Text};
use crate::{
    table::view::Icon,
    words::{Message, say},
};

#[derive(PartialEq, Properties)]
pub struct WayBackProps {
    /// What was done.
    pub title: Message,
    /// What the button will do.
    pub promise: Message,
    pub on_press: Callback<()>,
}

/// `Bring back` in a dialog, with its words.
#[component]
pub fn WayBack(WayBackProps { title, promise, on_press }: &WayBackProps) -> Html {
    html! {
        <div class="undoable">
            <p>
                <Text of={title.clone()} />
                <Text class="quiet" of={promise.clone()} />
            </p>
            <Button label={say("button.bring-back")} icon={Icon::BRING_BACK} on_press={on_press.clone()} />
        </div>
    }
}
