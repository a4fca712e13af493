use yew::prelude::*;

use super::tie_card::TieCard;
use crate::{
    components::{dialog::Modal, print_button::PrintButton, text::Text},
    features::event::BracketStage,
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct BracketDialogProps {
    pub stages: Vec<BracketStage>,
    pub on_close: Callback<()>,
}

/// A list of matches for each stage, which the stylesheet draws as a tree.
#[component]
pub fn BracketDialog(BracketDialogProps { stages, on_close }: &BracketDialogProps) -> Html {
    html! {
        <Modal title={say("cup.bracket")} class="wide" on_close={on_close.clone()}>
            <div class={classes!("bracket", format!("depth-{}", stages.len()))}>
                for BracketStage { title, ties } in stages {
                    <div>
                        <h3><Text of={title.clone()} /></h3>
                        <ol role="list">
                            for tie in ties {
                                <TieCard stage={title.clone()} tie={tie.clone()} />
                            }
                        </ol>
                    </div>
                }
            </div>
            <div class="record-foot"><PrintButton /></div>
        </Modal>
    }
}
