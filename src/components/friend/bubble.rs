use bee_and_sunflower::{people::DisplayName, remote::Reaction, rules::Seat};
use yew::prelude::*;

use crate::{
    components::text::Text,
    page::{friend, message::say},
};

#[derive(PartialEq, Properties)]
pub struct BubbleProps {
    pub seat: Seat,
    pub called: DisplayName,
    /// A reaction, and when it came.
    pub shown: Option<(Reaction, u64)>,
}

/// What a player says, over their panel. It is always there, as a live region has to be.
#[component]
pub fn Bubble(&BubbleProps { seat, ref called, shown }: &BubbleProps) -> Html {
    html! {
        <div class={classes!("bubble", seat.word())} aria-live="polite">
            if let Some((reaction, at)) = shown {
                <p key={at}>
                    <span class="said" aria-hidden="true">
                        <span class="emoji" translate="no">{ reaction.emoji() }</span>
                        <Text of={friend::reaction(reaction)} />
                    </span>
                    <Text class="unseen" of={say("friend.says").with("name", called.clone()).with("words", friend::reaction(reaction))} />
                </p>
            }
        </div>
    }
}
