//! The dialog that lists the keys.

use yew::prelude::*;

use crate::{
    components::{dialog::Modal, text::Text},
    table::Intent,
    words::say,
};

/// The entries for each key's name, and for what it does.
const KEYS: [(&str, &str); 7] = [
    ("keys.digits", "keys.digits-do"),
    ("keys.arrows", "keys.arrows-do"),
    ("keys.enter", "keys.enter-does"),
    ("keys.read", "keys.read-does"),
    ("keys.help", "keys.help-does"),
    ("keys.ends", "keys.ends-do"),
    ("keys.escape", "keys.escape-does"),
];

#[derive(PartialEq, Properties)]
pub struct KeysDialogProps {
    pub on_intent: Callback<Intent>,
}

#[component]
pub fn KeysDialog(KeysDialogProps { on_intent }: &KeysDialogProps) -> Html {
    html! {
        <Modal title={say("keys.title")} on_close={on_intent.reform(|()| Intent::CloseDialog)}>
            <dl class="keys">
                for (key, meaning) in KEYS {
                    <dt><kbd><Text of={say(key)} /></kbd></dt>
                    <dd><Text of={say(meaning)} /></dd>
                }
            </dl>
        </Modal>
    }
}
