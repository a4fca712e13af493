use std::rc::Rc;

use yew::prelude::*;

use super::{bracket::Bracket, caption::Caption};
use crate::{
    components::{dialog::Modal, print_button::PrintButton},
    features::event::{NamedEvent, bracket},
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct BracketDialogProps {
    pub named: Rc<NamedEvent>,
    pub on_close: Callback<()>,
}

/// The bracket by itself, as wide as the screen.
#[component]
pub fn BracketDialog(BracketDialogProps { named, on_close }: &BracketDialogProps) -> Html {
    html! {
        <Modal title={say("cup.bracket")} class="wide" on_close={on_close.clone()}>
            <Caption named={named.clone()} />
            <Bracket stages={bracket::stages(named)} />
            <div class="record-foot"><PrintButton /></div>
        </Modal>
    }
}
