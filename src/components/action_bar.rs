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
    /// The buttons beside the message: at the row's start, in its middle and at its end.
    #[prop_or_default]
    pub way_back: Option<Html>,
    #[prop_or_default]
    pub way_on: Option<Html>,
    #[prop_or_default]
    pub offer: Option<Html>,
    /// The row of controls.
    pub children: Html,
}

/// The two rows below the board.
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
            <div class={classes!("talk", (!message.is_empty()).then_some("speaking"))}>
                <div class="way-back">{ props.way_back.clone() }</div>
                <div role="status" aria-atomic="false">
                    // Keyed, for the reason that `Text` gives.
                    <div key="narration" class="unseen">
                        <p key={format!("{first}.")}>{ first.as_str() }</p>
                        <p key={format!("{first}:{rest}")}>{ format!(" {rest}") }</p>
                    </div>
                    <p key={format!("{message} {}", props.serial)} class="message">{ message.as_str() }</p>
                </div>
                <div class="way-on">{ props.way_on.clone() }</div>
                <div class="offer">{ props.offer.clone() }</div>
            </div>
            <div class="controls">{ props.children.clone() }</div>
        </>
    }
}
