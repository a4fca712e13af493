use yew::prelude::*;

use super::{glyph::glyph, text::Text};
use crate::page::{message::say, view::Icon};

#[derive(PartialEq, Properties)]
pub struct ScoresProps {
    pub rounds: u8,
    pub goal: u8,
    pub tournaments: u32,
}

#[component]
pub fn Scores(&ScoresProps { rounds, goal, tournaments }: &ScoresProps) -> Html {
    html! {
        <dl class="scores">
            <div>
                <dt><Text of={say("panel.rounds")} /></dt>
                <dd data-rounds={rounds.to_string()}>
                    for pip in 0..goal {
                        <i class={if pip < rounds { "pip won" } else { "pip" }} />
                    }
                    <Text of={rounds} />
                </dd>
            </div>
            <div>
                <dt><Text of={say("panel.tournaments")} /></dt>
                <dd data-tournaments={tournaments.to_string()}>
                    { glyph(Icon::TROPHY) }
                    <Text of={tournaments} />
                </dd>
            </div>
        </dl>
    }
}
