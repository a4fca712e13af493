use model::{changes::event::EventStep, event::Entrant, people::DisplayName};
use yew::prelude::*;

use crate::{
    components::dialog::{Modal, SomeoneElseForm},
    features::event::OverviewIntent,
    words::{Message, say},
};

#[derive(PartialEq, Properties)]
pub struct SomeoneElseDialogProps {
    pub entrants: Vec<(Entrant, DisplayName)>,
    pub remark: Option<Message>,
    pub serial: u32,
    pub on_intent: Callback<OverviewIntent>,
}

/// Gives an entrant's place to whoever really had it.
#[component]
pub fn SomeoneElseDialog(props: &SomeoneElseDialogProps) -> Html {
    let (entrants, people): (Vec<Entrant>, Vec<DisplayName>) = props.entrants.iter().cloned().unzip();
    let close = props.on_intent.reform(|()| OverviewIntent::CloseDialog);
    let send = props.on_intent.clone();
    let on_correct = move |(place, name): (usize, String)| {
        if let Some(&entrant) = entrants.get(place) {
            send.emit(OverviewIntent::Step(EventStep::SomeoneElse(entrant, name)));
        }
    };
    html! {
        <Modal title={say("button.someone-else")} on_close={close.clone()}>
            <SomeoneElseForm
                {people}
                promise={say("someone-else.place-passes")}
                objection={props.remark.clone()}
                serial={props.serial}
                {on_correct}
                on_cancel={close}
            />
        </Modal>
    }
}
