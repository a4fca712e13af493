use std::rc::Rc;

use connection::QrCode;
use rules::Seat;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    components::{text::Text, token::Token},
    features::friend::hooks::{use_card_keys, use_reachability},
    hooks::use_words,
    words::{Message, say},
};

#[derive(PartialEq, Properties)]
pub struct InvitationCardProps {
    pub link: AttrValue,
    /// `None` until the worker has drawn it.
    pub code: Option<Rc<QrCode>>,
    pub title: Message,
    pub on_close: Callback<()>,
    /// The field for the inviter's name.
    #[prop_or_default]
    pub children: Html,
}

/// A link and its QR code, in the board's place and shape.
#[component]
pub fn InvitationCard(
    InvitationCardProps { link, code, title, on_close, children }: &InvitationCardProps,
) -> Html {
    let words = use_words();
    let reachability = use_reachability();
    use_card_keys(on_close.clone());
    html! {
        <section class="invitation" aria-label={words.say(title)}>
            <h2><Token seat={Seat::Bee} /><Text of={title.clone()} /><Token seat={Seat::Sunflower} /></h2>
            { children.clone() }
            <div class="qr">
                if let Some(code) = code {
                    <svg viewBox={format!("0 0 {0} {0}", code.size)} role="img" aria-label={words.say(&say("friend.code"))}>
                        <path d={code.path.clone()} />
                    </svg>
                }
            </div>
            <input
                type="text"
                readonly=true
                dir="ltr"
                aria-label={words.say(&say("friend.link"))}
                value={link.clone()}
                onfocus={|event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select()}
            />
            if reachability.is_address_private {
                <p><Text of={say("friend.private-address")} /></p>
            }
        </section>
    }
}
