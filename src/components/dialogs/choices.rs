//! Radio buttons and switches.

use bee_and_sunflower::Level;
use yew::prelude::*;

use crate::components::parts::{tag, text};

/// A radio button of a group, or with no group a checkbox.
pub fn choice(group: Option<&'static str>, checked: bool, onchange: Callback<Event>, label: Html) -> Html {
    html! {
        <label class="choice">
            <input type={group.map_or("checkbox", |_| "radio")} name={group} {checked} {onchange} />
            { label }
        </label>
    }
}

pub fn group(legend: &str, class: &'static str, choices: Html) -> Html {
    html! { <fieldset>{ tag("legend", "", legend) }<div {class}>{ choices }</div></fieldset> }
}

pub fn opponents(chosen: Option<Level>, choose: &Callback<Option<Level>>) -> Html {
    let radio = |level: Option<Level>| {
        let label = text(level.map_or("A person", Level::name));
        choice(Some("opponent"), level == chosen, choose.reform(move |_| level), label)
    };
    group("Opponent", "pairs", [None].into_iter().chain(Level::ALL.map(Some)).map(radio).collect())
}
