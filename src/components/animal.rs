use rules::Level;
use yew::prelude::*;

use super::{glyph::glyph, text::Text};
use crate::{
    table::view::{Icon, animal},
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct AnimalProps {
    pub level: Level,
    pub is_beaten: bool,
}

/// A level's face, with a badge once it has been beaten.
#[component]
pub fn Animal(&AnimalProps { level, is_beaten }: &AnimalProps) -> Html {
    html! {
        <span class="level-face">
            <span class="face" aria-hidden="true" translate="no">{ animal(level) }</span>
            if is_beaten {
                <span class="beaten">{ glyph(Icon::TICK) }<Text class="unseen" of={say("skill.beaten")} /></span>
            }
        </span>
    }
}
