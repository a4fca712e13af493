use model::{people::DisplayName, remote::Reaction};
use rules::Seat;
use yew::prelude::*;

use crate::{components::text::Text, features::friend::words, words::say};

#[derive(PartialEq, Properties)]
pub struct BubbleProps {
    pub seat: Seat,
    pub name: DisplayName,
    /// A reaction, and when it came.
    pub shown: Option<(Reaction, u64)>,
}

/// What a player says, over their panel. It is always there, as a live region has to be.
#[component]
pub fn Bubble(&BubbleProps { seat, ref name, shown }: &BubbleProps) -> Html {
    html! {
        <div class={classes!("bubble", seat.word())} aria-live="polite">
            if let Some((reaction, at)) = shown {
                <p key={at}>
                    <span class="said" aria-hidden="true">
                        <span class="emoji" translate="no">{ reaction.emoji() }</span>
                        <Text of={words::reaction(reaction)} />
                    </span>
                    <Text class="unseen" of={say("friend.says").with("name", name.clone()).with("words", words::reaction(reaction))} />
                </p>
            }
        </div>
    }
}
