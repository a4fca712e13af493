use bee_and_sunflower::remote::Reaction;
use yew::prelude::*;

use crate::{
    browser::focus,
    components::{button::Button, hooks::use_words, text::Text},
    page::{
        Presence, friend,
        message::{Message, say},
        view::Icon,
    },
};

const CODE: Icon = Icon("M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0v3h3v3h3m0-6h0m-6 6h0");

#[derive(PartialEq, Properties)]
pub struct PresenceStripProps {
    pub link: AttrValue,
    pub presence: Presence,
    pub line: Message,
    /// `None` while nobody would see it.
    pub on_react: Option<Callback<Reaction>>,
    /// `None` while the invitation shows.
    pub on_invite: Option<Callback<()>>,
}

/// Whether the friend is there, and the little that can be said to them.
#[component]
pub fn PresenceStrip(
    PresenceStripProps { link, presence, line, on_react, on_invite }: &PresenceStripProps,
) -> Html {
    let words = use_words();
    use_effect(focus::rescue);
    let react = |reaction: Reaction, on_react: &Callback<Reaction>| {
        let name = AttrValue::from(words.say(&friend::reaction(reaction)));
        html! {
            <button type="button" translate="no" title={name.clone()} aria-label={name} onclick={on_react.reform(move |_| reaction)}>
                { reaction.emoji() }
            </button>
        }
    };
    html! {
        <div class="strip friend-strip" data-invite={link.clone()}>
            <p class={classes!("presence", presence.word())} aria-live="polite"><Text of={line.clone()} /></p>
            if let Some(on_react) = on_react {
                <div class="reactions" role="group" aria-label={words.say(&say("friend.reactions"))}>
                    for reaction in Reaction::ALL {
                        { react(reaction, on_react) }
                    }
                </div>
            }
            <Button
                label={say("friend.link")}
                icon={CODE}
                class={if on_react.is_some() { "icon-only" } else { "" }}
                on_press={on_invite.clone()}
            />
        </div>
    }
}
