use std::rc::Rc;

use bee_and_sunflower::{game::Game, people::DisplayName};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::{
    components::{
        dialogs::{Choice, Group},
        name::Name,
        text::Text,
    },
    page::{cup::entrants, message::say},
};

#[derive(PartialEq, Properties)]
pub struct EntrantsProps {
    pub game: Rc<Game>,
    pub list: AttrValue,
    pub invalid: bool,
    pub on_change: Callback<String>,
}

/// The cup's names. A tick only edits the list, so the two cannot disagree.
#[component]
pub fn Entrants(EntrantsProps { game, list, invalid, on_change }: &EntrantsProps) -> Html {
    let ticks = entrants::ticks(game, list);
    let toggle = |name: Rc<str>| {
        let (game, list) = (game.clone(), list.clone());
        on_change.reform(move |()| entrants::toggled(&game, &list, &name))
    };
    html! {
        <>
            <div class="entrants">
                <label for="entrants"><Text of={say("cup.names")} /></label>
                <textarea
                    id="entrants"
                    name="entrants"
                    rows="4"
                    dir="auto"
                    autocomplete="off"
                    autocapitalize="words"
                    spellcheck="false"
                    aria-describedby="entrant-count"
                    aria-invalid={invalid.then_some("true")}
                    value={list.clone()}
                    oninput={on_change.reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value())}
                />
                <p id="entrant-count" class="quiet"><Text of={entrants::count(game, list)} /></p>
            </div>
            if !ticks.is_empty() {
                <Group legend={say("cup.earlier")} layout="ticks">
                    for (name, checked) in ticks {
                        <Choice {checked} on_choose={toggle(name.clone())}>
                            <Name called={DisplayName::Name(name.clone())} />
                        </Choice>
                    }
                </Group>
            }
        </>
    }
}
