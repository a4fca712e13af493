use yew::prelude::*;

use crate::{components::text::Text, page::sentence::Sentence};

#[derive(PartialEq, Properties)]
pub struct ChoiceProps {
    /// The name of its radio group. With none, it is a checkbox.
    #[prop_or_default]
    pub group: Option<&'static str>,
    #[prop_or_default]
    pub value: Option<AttrValue>,
    pub checked: bool,
    pub on_choose: Callback<()>,
    /// Its label.
    pub children: Html,
}

#[component]
pub fn Choice(ChoiceProps { group, value, checked, on_choose, children }: &ChoiceProps) -> Html {
    html! {
        <label class="choice">
            <input
                type={if group.is_some() { "radio" } else { "checkbox" }}
                name={*group}
                value={value.clone()}
                checked={*checked}
                onchange={on_choose.reform(drop)}
            />
            { children.clone() }
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct GroupProps {
    pub legend: Sentence,
    /// `rows`, `chips` or `fields`.
    pub layout: &'static str,
    pub children: Html,
}

#[component]
pub fn Group(GroupProps { legend, layout, children }: &GroupProps) -> Html {
    html! {
        <fieldset>
            <legend><Text of={legend.clone()} /></legend>
            <div class={*layout}>{ children.clone() }</div>
        </fieldset>
    }
}
