use rules::Level;
use yew::prelude::*;

use crate::{
    components::{
        dialog::{Choice, Group},
        text::Text,
    },
    table::view::animal,
    words::{say, say_one_of},
};

#[derive(PartialEq, Properties)]
pub struct LevelsProps {
    /// With none, the levels are folded away.
    pub chosen: Option<Level>,
    pub on_choose: Callback<Level>,
}

/// The computer's levels, as steps that rise from the easiest.
#[component]
pub fn Levels(LevelsProps { chosen, on_choose }: &LevelsProps) -> Html {
    html! {
        <Group legend={say("new-game.level")} layout="chips levels" folded={chosen.is_none()}>
            for &level in Level::ALL {
                <Choice group="opponent" value={level.word()} checked={Some(level) == *chosen} on_choose={on_choose.reform(move |()| level)}>
                    <span class="face" aria-hidden="true" translate="no">{ animal(level) }</span>
                    <i class="step" />
                    <Text of={say_one_of("level.", level.word())} />
                </Choice>
            }
        </Group>
    }
}
