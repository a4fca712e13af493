use bee_and_sunflower::{games::Controller, tournament::Level};
use yew::prelude::*;

use super::{Choice, Group, levels::Levels};
use crate::{
    components::{glyph::Glyph, text::Text},
    page::{message::say, view::Icon},
};

const PAIR: Icon =
    Icon("M8 5a3 3 0 100 6 3 3 0 000-6m9 1a2.5 2.5 0 100 5 2.5 2.5 0 000-5M2 20c0-8 12-8 12 0m3-5q5 0 5 5");

#[derive(PartialEq, Properties)]
pub struct OpponentsProps {
    pub chosen: Controller,
    pub on_choose: Callback<Controller>,
}

/// Who plays, and then only the choices that this leaves.
#[component]
pub fn Opponents(&OpponentsProps { chosen, ref on_choose }: &OpponentsProps) -> Html {
    let level = if let Controller::Computer(level) = chosen { Some(level) } else { None };
    // A look at the other cards does not forget the level.
    let last_level = use_mut_ref(|| Level::Medium);
    let computer = Controller::Computer(level.unwrap_or(*last_level.borrow()));
    last_level.replace_with(|&mut last| level.unwrap_or(last));

    let choose = |opponent: Controller| on_choose.reform(move |()| opponent);
    let card = |opponent: Controller, icon: Icon, key: &'static str| {
        html! {
            <Choice group="who" checked={opponent == chosen} on_choose={choose(opponent)}>
                <Glyph {icon} />
                <Text of={say(key)} />
            </Choice>
        }
    };
    html! {
        <>
            <Group legend={say("new-game.opponent")} layout="chips who-plays">
                { card(Controller::Here, PAIR, "new-game.human") }
                { card(computer, Icon::COMPUTER, "new-game.computer") }
                { card(Controller::Friend, Icon::LINK, "new-game.friend") }
            </Group>
            <Levels chosen={level} on_choose={on_choose.reform(Controller::Computer)} />
            // Every opponent that a link can name is a radio button of one group, for a script to choose.
            <div hidden=true>
                for opponent in [Controller::Here, Controller::Friend] {
                    <Choice group="opponent" value={opponent.word()} checked={opponent == chosen} on_choose={choose(opponent)}>
                        { Html::default() }
                    </Choice>
                }
            </div>
        </>
    }
}
