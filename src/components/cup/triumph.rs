use bee_and_sunflower::people::DisplayName;
use yew::prelude::*;

use super::trophy::Trophy;
use crate::{
    components::{name::Name, text::Text},
    page::message::say,
};

const FIREWORKS: usize = 8;

#[derive(PartialEq, Properties)]
pub struct TriumphProps {
    pub called: DisplayName,
}

/// The cup is raised over the board, under fireworks. The header and the action bar say the same in words.
#[component]
pub fn Triumph(TriumphProps { called }: &TriumphProps) -> Html {
    html! {
        <>
            <div class="stage" aria-hidden="true">
                <div class="triumph">
                    <Trophy />
                    <Name called={called.clone()} />
                    <Text class="honour" of={say("cup.winner")} />
                </div>
            </div>
            <div class="fireworks" aria-hidden="true">
                for _ in 0..FIREWORKS {
                    <i />
                }
            </div>
        </>
    }
}
