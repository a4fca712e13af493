use std::rc::Rc;

use bee_and_sunflower::rules::Seat;
use connection::QrCode;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    browser::friend,
    components::{hooks::use_words, text::Text, token::Token},
    page::message::say,
};

#[derive(PartialEq, Properties)]
pub struct InvitationCardProps {
    pub link: AttrValue,
    /// `None` until the worker has drawn it.
    pub code: Option<Rc<QrCode>>,
}

/// The link and its QR code, laid over the board.
#[component]
pub fn InvitationCard(InvitationCardProps { link, code }: &InvitationCardProps) -> Html {
    let words = use_words();
    html! {
        <div class="stage over">
            <section class="invitation" aria-label={words.say(&say("friend.invite"))}>
                <h2><Token seat={Seat::Bee} /><Text of={say("friend.invite")} /><Token seat={Seat::Sunflower} /></h2>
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
                if friend::is_private() {
                    <p><Text of={say("friend.private-address")} /></p>
                }
            </section>
        </div>
    }
}
