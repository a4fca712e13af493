use yew::prelude::*;

use super::tie_card::TieCard;
use crate::{components::text::Text, features::event::BracketStage};

#[derive(PartialEq, Properties)]
pub struct BracketProps {
    pub stages: Vec<BracketStage>,
}

/// A list of matches for each stage, which the stylesheet draws as a tree.
#[component]
pub fn Bracket(BracketProps { stages }: &BracketProps) -> Html {
    html! {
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
    }
}
