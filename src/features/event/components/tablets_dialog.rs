use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    components::{dialog::Modal, text::Text},
    features::event::{NamedEvent, hooks::use_site_address, tablets},
    hooks::use_words,
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct TabletsDialogProps {
    pub named: Rc<NamedEvent>,
    pub on_close: Callback<()>,
}

/// The code that takes this round to the tablets, as large as the projector allows.
#[component]
pub fn TabletsDialog(TabletsDialogProps { named, on_close }: &TabletsDialogProps) -> Html {
    let words = use_words();
    let (site, is_private) = use_site_address();
    let code = use_memo(tablets::link(named, &*words), |link| {
        let address = link.address(&site);
        (tablets::drawing(&address), address)
    });
    let (drawing, address) = (*code).clone();
    html! {
        <Modal title={say("tablets.title")} class="wide tablets" on_close={on_close.clone()}>
            <div class="tablets-code" data-desks-link={address.clone()}>
                if let Some((view_box, path)) = drawing {
                    <svg viewBox={view_box} role="img" aria-label={words.say(&say("tablets.code"))}><path d={path} /></svg>
                }
                <div>
                    <ol>
                        for step in ["tablets.scan", "tablets.sit", "tablets.show"] {
                            <li><Text of={say(step)} /></li>
                        }
                    </ol>
                    <input
                        type="text"
                        readonly=true
                        dir="ltr"
                        aria-label={words.say(&say("tablets.link"))}
                        value={address}
                        onfocus={|event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select()}
                    />
                    <p class="quiet"><Text of={say(if is_private { "tablets.private-address" } else { "tablets.each-round" })} /></p>
                </div>
            </div>
        </Modal>
    }
}
