use model::remote::Link;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    components::{alert::Alert, button::Button, dialog::Modal, text::Text},
    hooks::{use_field_keys, use_initial_focus},
    table::{
        Intent,
        view::{Icon, Tone},
    },
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct PasteLinkDialogProps {
    pub on_intent: Callback<Intent>,
}

/// Opens a friend's link in this browser. A tap on it may lead to another, which has a store of its own.
#[component]
pub fn PasteLinkDialog(PasteLinkDialogProps { on_intent }: &PasteLinkDialogProps) -> Html {
    let field = use_node_ref();
    let refusals = use_state(|| 0_u32);
    use_initial_focus("input[name=link]");

    let open = Callback::from({
        let (field, refusals, on_intent) = (field.clone(), refusals.clone(), on_intent.clone());
        move |()| {
            let text = field.cast::<HtmlInputElement>().map(|field| field.value()).unwrap_or_default();
            let Some(fragment) = Link::find(&text) else { return refusals.set(*refusals + 1) };
            on_intent.emit(Intent::CloseDialog);
            on_intent.emit(Intent::Invited(Some(fragment.into())));
        }
    });
    let onkeydown = use_field_keys(open.clone(), Callback::noop());
    let on_close = on_intent.reform(|()| Intent::CloseDialog);
    let actions = html! {
        <>
            <Button label={say("button.cancel")} on_press={on_close.clone()} />
            <Button label={say("friend.open-link")} icon={Icon::PLAY} tone={Tone::Primary} on_press={open} />
            <Alert message={(*refusals > 0).then(|| say("friend.no-link"))} serial={*refusals} />
        </>
    };
    html! {
        <Modal title={say("friend.paste")} class="join" {on_close} {actions}>
            <label class="paste-field">
                <Text of={say("friend.paste-here")} />
                <input ref={field} type="text" name="link" dir="ltr" autocomplete="off" spellcheck="false" {onkeydown} />
            </label>
        </Modal>
    }
}
