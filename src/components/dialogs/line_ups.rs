use bee_and_sunflower::tournament::{Level, Opponent};
use yew::prelude::*;

use super::{Choice, Group};
use crate::{
    components::{glyph::Glyph, text::Text},
    page::{
        message::{Message, say, say_one_of},
        new_game::LineUp,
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
pub struct LineUpsProps {
    pub chosen: LineUp,
    pub offers_friend: bool,
    pub on_choose: Callback<LineUp>,
}

/// Who plays: people, or one of the computer's levels.
#[component]
pub fn LineUps(&LineUpsProps { chosen, offers_friend, ref on_choose }: &LineUpsProps) -> Html {
    let chip = |line_up: LineUp, icon: Icon, label: Message| {
        html! {
            <Choice group="opponent" value={line_up.word()} checked={line_up == chosen} on_choose={on_choose.reform(move |()| line_up)}>
                <Glyph {icon} />
                <Text of={label} />
            </Choice>
        }
    };
    html! {
        <>
            <Group legend={say("new-game.opponent")} layout="chips">
                { chip(LineUp::Against(Opponent::Human), PAIR, say("new-game.human")) }
                if offers_friend {
                    { chip(LineUp::Against(Opponent::Friend), LINK, say("new-game.friend")) }
                }
                { chip(LineUp::Cup, Icon::TROPHY, say("new-game.cup")) }
            </Group>
            <Group legend={say("new-game.computer")} layout="chips">
                for (&strength, icon) in Level::ALL.iter().zip(BARS) {
                    { chip(LineUp::Against(Opponent::Computer(strength)), icon, say_one_of("level.", strength.word())) }
                }
            </Group>
        </>
    }
}
