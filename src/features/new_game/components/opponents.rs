use model::{event::EventKind, games::Controller};
use rules::Level;
use yew::prelude::*;

use super::levels::Levels;
use crate::{
    components::{
        dialog::{Choice, Group},
        glyph::glyph,
        text::Text,
    },
    table::view::Icon,
    words::{say, say_one_of},
};

const PAIR: Icon =
    Icon("M8 5a3 3 0 100 6 3 3 0 000-6m9 1a2.5 2.5 0 100 5 2.5 2.5 0 000-5M2 20c0-8 12-8 12 0m3-5q5 0 5 5");
const PODIUM: Icon = Icon("M9 20V5h6v15M3 20v-9h6m6 3h6v6H3");

#[derive(PartialEq, Properties)]
pub struct OpponentsProps {
    pub opponent: Controller,
    /// An event that is chosen in place of the opponent.
    pub event: Option<EventKind>,
    /// The levels that the player has beaten, under the chosen rules.
    pub beaten: Vec<Level>,
    pub on_choose: Callback<Controller>,
    pub on_choose_event: Callback<EventKind>,
}

/// Who plays, and then only the choices that this leaves.
#[component]
pub fn Opponents(
    &OpponentsProps { opponent, event, ref beaten, ref on_choose, ref on_choose_event }: &OpponentsProps,
) -> Html {
    let chosen = event.is_none().then_some(opponent);
    let level = if let Some(Controller::Computer(level)) = chosen { Some(level) } else { None };
    // Remembers the level and the kind of event while another card is chosen.
    let last = use_mut_ref(|| (Level::Medium, EventKind::League));
    last.replace_with(|&mut (last_level, last_kind)| {
        (level.unwrap_or(last_level), event.unwrap_or(last_kind))
    });
    let (last_level, last_kind) = *last.borrow();

    let choose = |opponent: Controller| on_choose.reform(move |()| opponent);
    let choose_event = |kind: EventKind| on_choose_event.reform(move |()| kind);
    let cards = [
        (Controller::Here, PAIR, "new-game.human"),
        (Controller::Computer(last_level), Icon::COMPUTER, "new-game.computer"),
        (Controller::Friend, Icon::LINK, "new-game.friend"),
    ];
    html! {
        <>
            <Group legend={say("new-game.opponent")} layout="chips who-plays">
                for (opponent, icon, label) in cards {
                    <Choice group="who" checked={chosen == Some(opponent)} on_choose={choose(opponent)}>
                        { glyph(icon) }
                        <Text of={say(label)} />
                    </Choice>
                }
                <Choice group="who" checked={event.is_some()} on_choose={choose_event(last_kind)}>
                    { glyph(Icon::TROPHY) }
                    <Text of={say("new-game.event")} />
                </Choice>
            </Group>
            <Levels chosen={level} beaten={beaten.clone()} on_choose={on_choose.reform(Controller::Computer)} />
            <Group legend={say("new-game.kind")} layout="chips sides" folded={event.is_none()}>
                for (kind, icon) in [(EventKind::League, PODIUM), (EventKind::Cup, Icon::TROPHY)] {
                    <Choice group="opponent" value={kind.word()} checked={event == Some(kind)} on_choose={choose_event(kind)}>
                        { glyph(icon) }
                        <Text of={say_one_of("event.opponent.", kind.word())} />
                    </Choice>
                }
            </Group>
            // Every opponent that a link can name is a radio button of one group, for a script to choose.
            <div hidden=true>
                for opponent in [Controller::Here, Controller::Friend] {
                    <Choice group="opponent" value={opponent.word()} checked={chosen == Some(opponent)} on_choose={choose(opponent)}>
                        { Html::default() }
                    </Choice>
                }
            </div>
        </>
    }
}
