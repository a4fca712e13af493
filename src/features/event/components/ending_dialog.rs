use yew::prelude::*;

use crate::{
    components::{button::Button, dialog::Modal, text::Text},
    table::view::{Icon, Tone},
    words::{Message, say},
};

#[derive(PartialEq, Properties)]
pub struct EndingDialogProps {
    /// Which results are missing, and what ending would make of them.
    pub warning: Vec<Message>,
    pub on_end: Callback<()>,
    pub on_close: Callback<()>,
}

/// Asks before a league is ended with results still to come.
#[component]
pub fn EndingDialog(EndingDialogProps { warning, on_end, on_close }: &EndingDialogProps) -> Html {
    let actions = html! {
        <>
            <Button label={say("button.cancel")} on_press={on_close.clone()} />
            <Button label={say("league.end")} icon={Icon::TROPHY} tone={Tone::Primary} on_press={on_end.clone()} />
        </>
    };
    html! {
        <Modal title={say("league.ask-end")} on_close={on_close.clone()} {actions}>
            for sentence in warning {
                <p><Text of={sentence.clone()} /></p>
            }
        </Modal>
    }
}
