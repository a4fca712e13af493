use yew::prelude::*;

use crate::{
    hooks::{use_focus_rescue, use_words},
    words::Message,
};

#[derive(PartialEq, Properties)]
pub struct ActionBarProps {
    /// Announced but not shown.
    #[prop_or_default]
    pub narration: Vec<Message>,
    /// Announced and shown.
    #[prop_or_default]
    pub message: Vec<Message>,
    /// Changing it announces the same message again.
    #[prop_or_default]
    pub serial: u32,
    /// The row is the way on, the children, the offer and the way back, in that order.
    #[prop_or_default]
    pub way_back: Option<Html>,
    #[prop_or_default]
    pub way_on: Option<Html>,
    #[prop_or_default]
    pub offer: Option<Html>,
    pub children: Html,
}

/// What stands below the board: a line of words, and one even row of buttons.
#[component]
pub fn ActionBar(props: &ActionBarProps) -> Html {
    let words = use_words();
    use_focus_rescue();
    // A screen reader announces only new nodes. The first sentence has a node of its own, so that it is not cut
    // off when the computer's reply replaces the rest.
    let (first, rest) = props.narration.split_at(props.narration.len().min(1));
    let first = words.paragraph(first);
    let rest = words.paragraph(rest);
    let message = words.paragraph(&props.message);
    html! {
        <>
            <div class="talk">
                <div role="status" aria-atomic="false">
                    // Keyed, for the reason that `Text` gives.
                    <div key="narration" class="unseen">
                        <p key={format!("{first}.")}>{ first.as_str() }</p>
                        <p key={format!("{first}:{rest}")}>{ format!(" {rest}") }</p>
                    </div>
                    <p key={format!("{message} {}", props.serial)} class="message">{ message.as_str() }</p>
                </div>
            </div>
            <div class="controls" data-bar="">
                // Each is a list, even if empty. Otherwise Yew would rebuild its neighbours, and lose the focus.
                <>{ props.way_on.clone() }</>
                <>{ props.children.clone() }</>
                <>{ props.offer.clone() }</>
                <>{ props.way_back.clone() }</>
            </div>
        </>
    }
}
