use yew::prelude::*;

use super::text::Text;
use crate::words::Message;

#[derive(PartialEq, Properties)]
pub struct WayBackProps {
    /// What was done.
    pub title: Message,
    /// What undoing it will do.
    pub promise: Message,
    /// The button that undoes it, and any other.
    pub children: Html,
}

/// Something in a dialog that can be undone.
#[component]
pub fn WayBack(WayBackProps { title, promise, children }: &WayBackProps) -> Html {
    html! {
        <div class="undoable">
            <p>
                <Text of={title.clone()} />
                <Text class="quiet" of={promise.clone()} />
            </p>
            { children.clone() }
        </div>
    }
}
