use std::rc::Rc;

use connection::QrCode;
use gloo_events::{EventListener, EventListenerOptions};
use rules::Seat;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    browser,
    browser::keys,
    components::{text::Text, token::Token},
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
}

/// A link and its QR code, in the board's place and shape.
#[component]
pub fn InvitationCard(InvitationCardProps { link, code, title, on_close }: &InvitationCardProps) -> Html {
    let words = use_words();
    use_effect_with(on_close.clone(), |on_close| {
        let listener = guard_keys(on_close.clone());
        || drop(listener)
    });
    html! {
        <section class="invitation" aria-label={words.say(title)}>
            <h2><Token seat={Seat::Bee} /><Text of={title.clone()} /><Token seat={Seat::Sunflower} /></h2>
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
            if crate::browser::address::is_private() {
                <p><Text of={say("friend.private-address")} /></p>
            }
        </section>
    }
}

/// Escape puts the card away, and no digit plays on the board that it hides.
fn guard_keys(on_close: Callback<()>) -> Option<EventListener> {
    let guard = move |event: &Event| match event.dyn_ref().filter(|key| keys::is_for_game(key)) {
        Some(key) if key.key() == "Escape" => on_close.emit(()),
        Some(key) if keys::digit(key).is_some() => event.stop_propagation(),
        _ => {}
    };
    let (document, first) = (browser::document()?, EventListenerOptions::run_in_capture_phase());
    Some(EventListener::new_with_options(&document, "keydown", first, guard))
}
