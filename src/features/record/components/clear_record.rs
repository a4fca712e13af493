use model::changes::Amendment;
use yew::prelude::*;

use super::BIN;
use crate::{
    components::{alert::Alert, button::Button},
    features::record::{Correction, RecordTask},
    hooks::use_scroll_into_view,
    table::view::{Icon, Tone},
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct ClearRecordProps {
    /// There are results to print or to clear.
    pub has_results: bool,
    /// There is something that could still be brought back.
    pub has_removals: bool,
    pub task: Option<RecordTask>,
    pub on_ask: Callback<RecordTask>,
    pub on_keep: Callback<()>,
    pub on_confirm: Callback<Correction>,
    /// The buttons that print and download the results.
    pub children: Html,
}

/// The foot of the record. `Keep` takes the place of the button that asked, so a second press clears nothing.
#[component]
pub fn ClearRecord(props: &ClearRecordProps) -> Html {
    let asked = match props.task {
        Some(RecordTask::Clear) => Some((
            say("record.clear-question"),
            "record.clear-yes",
            Correction::Amend(Amendment::ClearRecord),
        )),
        Some(RecordTask::ClearForGood) => {
            Some((say("record.clear-for-good-question"), "record.clear-for-good", Correction::ClearForGood))
        }
        _ => None,
    };
    let foot = use_scroll_into_view(asked.is_some().into());
    let ask = |task: RecordTask| props.on_ask.reform(move |()| task);
    html! {
        <div ref={foot} class="record-foot">
            <Alert message={asked.as_ref().map(|(question, ..)| question.clone())} class="question" />
            if let Some((_, label, correction)) = asked {
                <Button key="clear" label={say(label)} icon={BIN} tone={Tone::Danger} on_press={props.on_confirm.reform(move |()| correction.clone())} />
                <Button key="keep" label={say("record.keep")} icon={Icon::TICK} tone={Tone::Safe} on_press={props.on_keep.clone()} />
            } else {
                if props.has_results {
                    { props.children.clone() }
                    <Button label={say("record.clear")} icon={BIN} tone={Tone::Quiet} on_press={ask(RecordTask::Clear)} />
                }
                if props.has_removals {
                    <Button label={say("record.clear-for-good")} icon={BIN} tone={Tone::Quiet} on_press={ask(RecordTask::ClearForGood)} />
                }
            }
        </div>
    }
}
