use model::remote::Reaction;
use yew::prelude::*;

use crate::{
    components::{button::Button, text::Text},
    features::friend::{actions::SEND, words::reaction as reaction_name},
    hooks::{use_focus_rescue, use_words},
    table::{ConnectionStatus, view::Icon},
    words::{Message, say},
};

const CODE: Icon = Icon("M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0v3h3v3h3m0-6h0m-6 6h0");

#[derive(PartialEq, Properties)]
pub struct PresenceStripProps {
    pub presence: ConnectionStatus,
    pub line: Message,
    /// Whether the last move has been seen.
    pub receipt: Option<Message>,
    pub move_link: Option<AttrValue>,
    /// `None` while nobody would see it.
    pub on_react: Option<Callback<Reaction>>,
    /// `None` unless the friend may be without the last link.
    pub on_send: Option<Callback<()>>,
    /// `None` while the link shows.
    pub on_show_link: Option<Callback<()>>,
}

/// Whether the friend is there, and the reactions that can be sent to them.
#[component]
pub fn PresenceStrip(props: &PresenceStripProps) -> Html {
    let PresenceStripProps { presence, line, receipt, move_link, on_react, on_send, on_show_link } = props;
    let words = use_words();
    use_focus_rescue();
    let react = |reaction: Reaction, on_react: &Callback<Reaction>| {
        let name = AttrValue::from(words.say(&reaction_name(reaction)));
        html! {
            <button type="button" translate="no" title={name.clone()} aria-label={name} onclick={on_react.reform(move |_| reaction)}>
                { reaction.emoji() }
            </button>
        }
    };
    html! {
        <div class="strip friend-strip" data-move-link={move_link.clone()}>
            <div class={classes!("presence", presence.word())}>
                <div>
                    <p aria-live="polite"><Text of={line.clone()} /></p>
                    if let Some(receipt) = receipt {
                        <p class="receipt"><Text of={receipt.clone()} /></p>
                    }
                </div>
            </div>
            if let Some(on_send) = on_send {
                <Button label={say(if *presence == ConnectionStatus::None { "friend.send-again" } else { "friend.send-move" })} icon={SEND} class="send" on_press={on_send.clone()} />
            } else if let Some(on_react) = on_react {
                <div class="reactions" role="group" aria-label={words.say(&say("friend.reactions"))}>
                    for reaction in Reaction::ALL {
                        { react(reaction, on_react) }
                    }
                </div>
            }
            <Button
                label={say("friend.link")}
                icon={CODE}
                class={if on_react.is_some() || on_send.is_some() { "icon-only" } else { "" }}
                on_press={on_show_link.clone()}
            />
        </div>
    }
}
