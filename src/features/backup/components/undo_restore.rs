use model::facts::Restored;
use yew::prelude::*;

use crate::{
    components::{alert::Alert, button::Button, way_back::WayBack},
    features::backup::restoring::BackupIntent,
    hooks::use_words,
    table::view::{Icon, Tone},
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct UndoRestoreProps {
    pub restored: Restored,
    pub is_asking: bool,
    pub send: Callback<BackupIntent>,
}

/// The way back from the latest restore. It asks once, as it takes things out.
#[component]
pub fn UndoRestore(&UndoRestoreProps { restored, is_asking, ref send }: &UndoRestoreProps) -> Html {
    let date = use_words().date(restored.at);
    let label = say("backup.undo-restore");
    let ask = |asks: bool| send.reform(move |()| BackupIntent::AskToUndo(asks));
    html! {
        <WayBack title={say("backup.restored-on").with("date", date.as_str())} promise={say("backup.undo").count(restored.results)}>
            <Alert class="question" message={is_asking.then(|| say("backup.undo-question"))} />
            if is_asking {
                <Button key="undo" {label} icon={Icon::UNDO} tone={Tone::Danger} on_press={send.reform(|()| BackupIntent::Undo)} />
                <Button key="keep" label={say("record.keep")} icon={Icon::TICK} tone={Tone::Safe} on_press={ask(false)} />
            } else {
                <Button key="ask" {label} icon={Icon::UNDO} on_press={ask(true)} />
            }
        </WayBack>
    }
}
