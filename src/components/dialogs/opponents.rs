use bee_and_sunflower::{games::Controller, tournament::Level};
use yew::prelude::*;

use super::{Choice, Group};
use crate::{
    components::{glyph::Glyph, text::Text},
    page::{
        message::{Message, say, say_one_of},
        view::Icon,
    },
};

const PAIR: Icon =
    Icon("M8 5a3 3 0 100 6 3 3 0 000-6m9 1a2.5 2.5 0 100 5 2.5 2.5 0 000-5M2 20c0-8 12-8 12 0m3-5q5 0 5 5");
const LINK: Icon = Icon("M10 14a4 4 0 006 0l4-4a4 4 0 00-6-6l-1 1m1 5a4 4 0 00-6 0l-4 4a4 4 0 006 6l1-1");

/// One more bar for each level.
const BARS: [Icon; 5] = [
    Icon("M3 20v-3m4.5 3h0M12 20h0m4.5 0h0M21 20h0"),
    Icon("M3 20v-3m4.5 3v-6M12 20h0m4.5 0h0M21 20h0"),
    Icon("M3 20v-3m4.5 3v-6M12 20v-9m4.5 9h0M21 20h0"),
    Icon("M3 20v-3m4.5 3v-6M12 20v-9m4.5 9V8M21 20h0"),
    Icon("M3 20v-3m4.5 3v-6M12 20v-9m4.5 9V8M21 20V4"),
];

#[derive(PartialEq, Properties)]
pub struct OpponentsProps {
    pub chosen: Controller,

    pub on_choose: Callback<Controller>,
}

/// Who plays: people, or one of the computer's levels.
#[component]
pub fn Opponents(&OpponentsProps { chosen, ref on_choose }: &OpponentsProps) -> Html {
    let chip = |opponent: Controller, icon: Icon, label: Message| {
        html! {
            <Choice group="opponent" value={opponent.word()} checked={opponent == chosen} on_choose={on_choose.reform(move |()| opponent)}>
                <Glyph {icon} />
                <Text of={label} />
            </Choice>
        }
    };
    html! {
        <>
            <Group legend={say("new-game.opponent")} layout="chips">
                { chip(Controller::Here, PAIR, say("new-game.human")) }
                { chip(Controller::Friend, LINK, say("new-game.friend")) }
            </Group>
            <Group legend={say("new-game.computer")} layout="chips">
                for (&level, icon) in Level::ALL.iter().zip(BARS) {
                    { chip(Controller::Computer(level), icon, say_one_of("level.", level.word())) }
                }
            </Group>
        </>
    }
}
