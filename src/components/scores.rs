use yew::prelude::*;

use super::{glyph::glyph, text::Text};
use crate::{
    table::view::{Icon, PanelView},
    words::say,
};

/// A panel's rounds and tournaments.
pub fn scores(&PanelView { rounds, goal, tournaments, .. }: &PanelView) -> Html {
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
