use rules::Level;
use yew::prelude::*;

use crate::{
    components::{
        animal::Animal,
        dialog::{Choice, Group},
        text::Text,
    },
    words::{say, say_one_of},
};

#[derive(PartialEq, Properties)]
pub struct LevelsProps {
    /// With none, the levels are folded away.
    pub chosen: Option<Level>,
    pub beaten: Vec<Level>,
    pub on_choose: Callback<Level>,
}

/// The computer's levels, as steps that rise from the easiest.
#[component]
pub fn Levels(LevelsProps { chosen, beaten, on_choose }: &LevelsProps) -> Html {
    html! {
        <Group legend={say("new-game.level")} layout="chips levels" folded={chosen.is_none()}>
            for &level in Level::ALL {
                <Choice group="opponent" value={level.word()} checked={Some(level) == *chosen} on_choose={on_choose.reform(move |()| level)}>
                    <Animal {level} is_beaten={beaten.contains(&level)} />
                    <i class="step" />
                    <Text of={say_one_of("level.", level.word())} />
                </Choice>
            }
        </Group>
    }
}
