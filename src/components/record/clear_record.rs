use yew::prelude::*;

use super::{BIN, PrintButton};
use crate::{
    components::{alert::Alert, button::Button},
    page::{
        message::say,
        view::{Icon, Tone},
    },
};

#[derive(PartialEq, Properties)]
pub struct ClearRecordProps {
    /// There is nothing to print. Damaged entries and earlier names may still be there to clear.
    pub is_empty: bool,
    pub asking: bool,
    pub on_ask: Callback<()>,
    pub on_keep: Callback<()>,
    pub on_clear: Callback<()>,
}

/// The foot of the record. The safe answer comes to lie where `Clear record` was.
#[component]
pub fn ClearRecord(props: &ClearRecordProps) -> Html {
    html! {
        <div class="record-foot">
            <Alert message={props.asking.then(|| say("record.clear-question"))} class="question" />
            if props.asking {
                <Button key="clear" label={say("record.clear-for-good")} icon={BIN} tone={Tone::Danger} on_press={props.on_clear.clone()} />
                <Button key="keep" label={say("record.keep")} icon={Icon::TICK} tone={Tone::Safe} on_press={props.on_keep.clone()} />
            } else {
                if !props.is_empty {
                    <PrintButton />
                }
                <Button label={say("record.clear")} icon={BIN} tone={Tone::Quiet} on_press={props.on_ask.clone()} />
            }
        </div>
    }
}
